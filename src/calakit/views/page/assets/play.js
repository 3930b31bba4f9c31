// The table: whose turn it is, the bots, the tools, and keeping the game.

const STORAGE_KEY = `calakit ${location.pathname} ${data.tags.RulesDigest} ${data.tags.Position ?? ""}`;
const board = new Board(byId("empty-board"), data.board, PLAYERS);
const randomOf = (items) => items[Math.floor(Math.random() * items.length)];

let module, referee, worker;
let game; // {players, dealt, date, moves}: all that is kept
let plies; // its moves, as record.js takes them
let sowing = null; // the animation under way
let choosing = null; // the move that a person is making
let session = 0; // goes up whenever the game is changed from outside, and then what waits gives up

const isHuman = (player) => !game.players[player];
const names = () => PLAYERS.map((side, player) => (isHuman(player) ? side : `${side} (${game.players[player]} bot)`));
const never = () => new Promise(() => {});

// A promise that is kept only if nothing has interrupted the game in the meantime.
async function undisturbed(promise) {
  const before = session;
  const value = await promise;
  return session === before ? value : never();
}

function interrupt() {
  session++;
  choosing = null;
  sowing?.stop();
  if (worker?.isBusy) worker.terminate();
  if (worker?.isBusy) worker = null;
}

function think(bot) {
  const source = [byId("referee").textContent, byId("thinker").textContent];
  worker ??= new Worker(URL.createObjectURL(new Blob(source, { type: "text/javascript" })));
  worker.isBusy = true;
  worker.postMessage({ module, program: data.program, dealt: game.dealt, moves: game.moves, bot });
  return undisturbed(
    new Promise((resolve) => {
      worker.onerror = () => advise("The bot cannot run here. Choose a person in its place.", "problem");
      worker.onmessage = ({ data: move }) => {
        worker.isBusy = false;
        resolve(move);
      };
    }),
  );
}

// Plays a move out, unless the player skips it.
async function watch(animation) {
  sowing = animation;
  const isLong = animation.events.length - animation.shown > 30;
  const skipped = offer({ prompt: "Sowing…", buttons: isLong ? [{ label: "Skip", value: "skip", isQuiet: true }] : [] });
  await undisturbed(Promise.race([animation.runTo(), skipped]));
  animation.skipTo(animation.events.length);
}

function enter(move, play = () => ({ captured: referee.play(move) })) {
  const [turn, round, afterAPass] = ["TURN", "ROUND", "PASSED"].map((slot) => referee.slot(slot));
  const isChosen = !referee.isLot;
  const played = play();
  const newRound = referee.slot("ROUND") > round && referee.slot("ROUND");
  plies.push({ move, turn, captured: played.captured, afterAPass, newRound, isChosen });
  return played;
}

async function playOut(move, shown = 0) {
  const [before, player] = [sceneOf(referee), referee.mover];
  const { events, roundEnd } = enter(move, () => playAndTell(referee, move, names()));
  game.moves.push(move);
  keep();
  showTools();

  const animation = new Sowing(board, before, events, advise);
  animation.skipTo(shown);
  await watch(animation);
  tell(storyOf(move, player, events).join(" "));
  if (roundEnd && !referee.isOver) {
    show(roundEnd.scene, events);
    const goOn = offer({ prompt: roundEnd.result, buttons: [{ label: "Next round", value: "next" }] });
    await undisturbed(game.players.includes("") ? goOn : wait(2000 / speed()));
    tell(roundEnd.result);
  }
  return roundEnd && !referee.isOver ? [] : events;
}

function tell(text) {
  byId("story").prepend(html("p", "", text));
  while (byId("story").children.length > 3) byId("story").lastChild.remove();
}

function show(scene, events) {
  board.names = names();
  board.show(scene);
  board.markMove(events);
  byId("round").textContent = scene.round;
  showTools();
}

function showTools() {
  byId("undo").ariaDisabled = lastOwnMove() < 0 && !choosing?.hasBegun;
  byId("hint").ariaDisabled = !choosing;
}

async function nextMove(scene) {
  const player = referee.mover;
  if (referee.isChoosing && isHuman(player) && !referee.isLot) {
    const cells = new Map(referee.pitsToChoose().map((pit) => [pit, { move: { pit } }]));
    return offer({ prompt: `${PLAYERS[player]}: tap a ringed pit ${data.match.purpose}.`, cells });
  }
  if (!referee.isChoosing && isHuman(player)) return (choosing = new Choosing(referee, scene)).move();
  offer({ prompt: referee.isLot ? "Lots are drawn…" : `${names()[player]} is thinking…` });
  const choice = referee.isChoosing ? { pit: randomOf(referee.pitsToChoose()) } : think(data.bots[game.players[player]]);
  const [move] = await undisturbed(Promise.all([choice, wait(reducedMotion.matches ? 0 : 500 / speed())]));
  return { move };
}

// `hinted` is a move to begin with.
async function run(hinted = null) {
  interrupt();
  let events = hinted ? await playOut(hinted) : [];
  for (;;) {
    const scene = sceneOf(referee);
    show(scene, events);
    if (referee.isOver) return end(resultInWords(referee, scene, names(), data.match ? " the match" : ""));
    if (referee.slot("OVERWORKED") || plies.length >= data.program.mostMoves) {
      return end("This game is too long, or too intricate, to go on with.");
    }
    const { move, shown } = await undisturbed(nextMove(scene));
    interrupt(); // a hint may still be on its way
    events = await playOut(move, shown);
  }
}

async function end(prompt) {
  const buttons = [{ label: "Play again", value: "again" }];
  if (new Set(game.players).size > 1) buttons.push({ label: "Play again, changing sides", value: "change" });
  const choice = await offer({ prompt, buttons, isEnding: true });
  resume(newGame(choice === "change" ? [...game.players].reverse() : game.players));
}

function newGame(players) {
  const dealt = data.deal && [...data.deal.least];
  for (let piece = 0; piece < (data.deal?.pieces ?? 0); piece++) dealt[randomOf([...dealt.keys()])]++;
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => String(n).padStart(2, "0"));
  return { players, dealt, date: date.join("."), moves: [] };
}

function resume(kept) {
  game = kept;
  plies = [];
  referee.restart(game.dealt);
  for (const move of game.moves) enter(move);
  game.players.forEach((bot, player) => (byId(`player-${player}`).value = bot));
  byId("story").replaceChildren();
  keep();
  run();
}

function keep() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...game, usual: data.players }));
  } catch {
    byId("save").textContent = "Save (a reload will lose this game)";
  }
}

// The game that was left, with the page's own players if it was made anew with others.
function keptGame() {
  const players = data.players.slice(0, data.board.players);
  try {
    const { usual, ...kept } = JSON.parse(localStorage.getItem(STORAGE_KEY));
    const isSame = `${usual}` === `${data.players}` && kept.players.every((bot) => !bot || bot in data.bots);
    return isSame ? kept : { ...kept, players };
  } catch {
    return newGame(players);
  }
}

const lastOwnMove = () => plies.findLastIndex(({ turn, isChosen }) => isChosen && isHuman(turn % 2));

function undo() {
  if (choosing?.hasBegun) run();
  else if (lastOwnMove() >= 0) resume({ ...game, moves: game.moves.slice(0, lastOwnMove()) });
}

async function hint() {
  if (!choosing) return;
  run();
  advise("Thinking…");
  const move = await think(data.bots.strong);
  advise(hintInWords(move, referee));
  const button = html("button", "", "Play it");
  button.onclick = () => run(move);
  byId("advice").append(button);
  board.mark("hinted", [sourceOf(move, referee.mover)?.cell]);
}

function save() {
  const file = new Blob([recordText(game, plies, referee)], { type: "application/octet-stream" });
  const download = `${data.name.replace(/[^\p{L}\p{N}-]+/gu, "-")}-${game.date.replaceAll(".", "-")}.bcr`;
  Object.assign(html("a", ""), { href: URL.createObjectURL(file), download }).click();
  const rules = data.tags.Ruleset;
  if (/\.ya?ml$/i.test(rules)) tell(`To replay the saved game, put it in this page's folder: it needs ${rules}.`);
}

// Two tabs must not each play on with the one game that is kept.
async function yieldToAnotherTab({ key }) {
  if (key !== STORAGE_KEY) return;
  interrupt();
  await offer({ prompt: "This game is open in another tab.", buttons: [{ label: "Go on here", value: "here" }] });
  resume(keptGame());
}

async function begin() {
  module = await unpacked(data.module);
  referee = await Referee.load(module, data.program);
  resume(keptGame());

  game.players.forEach((_, player) => {
    byId(`player-${player}`).onchange = ({ target }) => {
      game.players[player] = target.value;
      keep();
      run();
    };
  });
  byId("undo").onclick = undo;
  addEventListener("storage", yieldToAnotherTab);
  byId("hint").onclick = hint;
  byId("save").onclick = save;
  byId("restart").onclick = () => {
    const isUnderWay = plies.length && !referee.isOver;
    if (!isUnderWay || confirm("Give up this game, and start a new one?")) resume(newGame(game.players));
  };
}

begin();
