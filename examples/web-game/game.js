// A whole game with no rule in it: Tilewise says what may be done, does it, and plays the enemy.
// It runs on the WebAssembly package, or on the server that `?server=` names.

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {Cell & {id: string, team: string, hp: number}} Unit */
/** @typedef {(route: any, question: any) => Promise<any>} Call */

/** @type {Record<string, string>} */
const colors = { '.': '#e4eccd', F: '#a9cf92', '~': '#b3dbe8' };
const element = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));
const percent = (/** @type {number} */ chance) => `${Math.round(chance * 100)}%`;
const at = (/** @type {Cell} */ a) => (/** @type {Cell} */ b) => a.x === b.x && a.y === b.y;

/** @returns {Promise<Call>} */
async function connect() {
  const server = new URLSearchParams(location.search).get('server');
  if (!server) return (await (await import('tilewise')).startWorker()).call;
  return async (route, question) => {
    const response = await fetch(`${server}/v1/${route}`, {
      method: 'POST',
      body: JSON.stringify(question),
    });
    const reply = await response.json();
    if (!response.ok) throw new Error(reply.detail);
    return reply;
  };
}

addEventListener('unhandledrejection', ({ reason }) => (element('status').textContent = reason));
addEventListener('error', ({ message }) => (element('status').textContent = message));
const call = await connect();
const seed = Math.floor(Math.random() * 2 ** 31);
/** The position. Save it, and the game is saved. @type {{map: string[], units: Unit[], round: number}} */
let level = await (await fetch('level.json')).json();
/** @type {string[]} */
let waiting = [];

/** Draws the board, and offers cells to click.
 * @param {string} status @param {(Cell & {note?: string, take: () => unknown})[]} offers */
function draw(status, offers = []) {
  const cells = level.map.flatMap((row, y) =>
    [...row].map((symbol, x) => {
      const unit = level.units.filter(({ hp }) => hp > 0).find(at({ x, y }));
      const offer = offers.find(at({ x, y }));
      const cell = document.createElement('button');
      const name = unit && `${unit.id}\n${unit.hp} HP`;
      cell.textContent = [name, offer?.note].filter(Boolean).join('\n');
      cell.title = `(${x}, ${y})`;
      cell.className = `${unit?.team ?? ''} ${offer ? 'offered' : ''}`;
      cell.style.setProperty('--color', colors[symbol]);
      cell.onclick = () => (offer ? offer.take() : waiting.length > 0 && chooseUnit());
      return cell;
    }),
  );
  element('board').style.setProperty('--columns', String(level.map[0].length));
  element('board').replaceChildren(...cells);
  element('status').textContent = status;
}

function chooseUnit() {
  const ready = level.units.filter(({ id }) => waiting.includes(id));
  draw(
    `Round ${level.round}: choose a unit.`,
    ready.map((unit) => ({ ...unit, take: () => chooseCell(unit) })),
  );
}

/** @param {Unit} unit */
async function chooseCell(unit) {
  const asked = level;
  /** @type {{tiles: any[], attacks: any[]}} */
  const { tiles, attacks } = await call('tactics/threat-map', {
    ...level,
    unit: unit.id,
    attacks: true,
  });
  if (level !== asked || waiting.length === 0) return;
  const offers = tiles.map((tile) => ({
    ...tile,
    note: tile.death_probability > 0 && `☠ ${percent(tile.death_probability)}`,
    take: () => chooseTarget({ unit: unit.id, x: tile.x, y: tile.y }, attacks.filter(at(tile))),
  }));
  draw(`Move ${unit.id}. A skull is its chance of death there.`, offers);
}

/** @param {Cell & {unit: string}} move @param {any[]} attacks Those from that cell. */
function chooseTarget(move, attacks) {
  if (attacks.length === 0) return play(move);
  const offers = attacks.map(({ target, weapon, kill_probability }) => ({
    .../** @type {Unit} */ (level.units.find(({ id }) => id === target)),
    note: `⚔ ${percent(kill_probability)}`,
    take: () => play({ ...move, target, weapon }),
  }));
  draw('Attack, with that chance to kill, or wait.', [
    ...offers,
    { ...move, note: 'Wait', take: () => play(move) },
  ]);
}

/** @param {object[]} actions */
async function play(...actions) {
  waiting = [];
  draw('Thinking…');
  let reply;
  do {
    reply = await call('tactics/play', { ...level, actions, seed, policies: { enemy: 'greedy' } });
    [level, actions] = [{ ...level, ...reply.state }, []];
    for (const { kind, unit, target, result, damage } of reply.events) {
      const blow = result === 'miss' ? `misses ${target}` : `hits ${target} for ${damage}`;
      const line = document.createElement('li');
      line.textContent = `${unit} ${kind === 'dies' ? 'falls' : blow}.`;
      if (kind === 'strikes' || kind === 'dies') element('log').prepend(line);
    }
  } while (!reply.complete);
  waiting = reply.waiting;
  if (reply.over) draw(reply.winner === 'player' ? 'You win.' : 'You lose.');
  else chooseUnit();
}

element('end').onclick = () => waiting.length > 0 && play({ end: true });
await play();
