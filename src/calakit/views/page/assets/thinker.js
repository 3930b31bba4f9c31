// The worker in which a bot thinks, so that the page never waits. It follows referee.js.

let loading;

onunhandledrejection = ({ reason }) => reportError(reason); // or the page would wait for ever

onmessage = async ({ data: { module, program, dealt, moves, bot } }) => {
  const referee = await (loading ??= Referee.load(module, program, true));
  referee.restart(dealt);
  for (const move of moves) referee.play(move);
  if (referee.call("should_end", referee.s)) return postMessage({ isEnd: true });

  const { signals, search, table, past, choices } = referee;
  const between = (least, most) => least + Math.floor(Math.random() * (most - least + 1));
  search.set(bot.search.map(BigInt));
  search[referee.SEED] = BigInt(between(1, 2 ** 30));
  bot.moods.forEach((mood, trait) => (search[referee.WEIGHTS + trait] += BigInt(between(-mood, mood))));
  referee.call("clear_table", table, referee.TABLE_SLOTS);
  choices.fill(0n);
  const [s, lapses] = [referee.copy(), Math.random() < bot.lapses];
  referee.call("think", signals, search, table, past, referee.moves, s, choices, lapses);
  postMessage(referee.read(s));
};
