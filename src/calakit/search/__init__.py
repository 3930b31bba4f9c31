"""Looking ahead: random games, perft, the evaluation, alpha-beta, the solver and the bots."""
