// How a terrain is drawn: as the user chose, else as its name says, else by what it does.

/** Each look, with the names that suggest it. The first that matches is taken. */
const suggestions = {
  bridge: /bridge|pier|dock/,
  river: /water|river|sea\b|lake|ocean|ford|shallow|stream|pond|reef/,
  swamp: /swamp|marsh|bog|mud|fen\b|mire/,
  forest: /forest|wood|tree|jungle|thicket|bush|hedge/,
  peak: /peak|cliff|rock|boulder/,
  mountain: /mountain/,
  hill: /hill|rough|rubble/,
  wall: /wall|fence|pillar|door|colli|solid|block/,
  throne: /throne/,
  fort: /fort|castle|keep|tower|gate|camp/,
  house: /house|village|town|city|shop|home|\binn\b|hut/,
  lava: /lava|fire|magma|poison|trap/,
  pit: /\bpit|chasm|hole|void|abyss/,
  snow: /snow|\bice|frozen/,
  sand: /sand|desert|beach|dune/,
  road: /road|path|dirt|street|trail/,
  paving: /floor|stone|pav|stair|carpet/,
  plain: /plain|grass|field|meadow|ground|flat/,
};

/** These would invite a unit onto ground that it cannot enter. */
const OPEN_LOOKS = ['plain', 'road', 'paving', 'bridge', 'sand', 'snow', 'hill', 'fort', 'throne'];

export const looks = Object.keys(suggestions).sort();

/** @param {string} name @param {(key: string) => any} value What it does to a unit on foot. */
export function guessLook(name, value) {
  const words = name.toLowerCase().replaceAll('_', ' ');
  const [named] = Object.entries(suggestions).find(([, pattern]) => pattern.test(words)) ?? [];
  if (value('cost') === false) return named && !OPEN_LOOKS.includes(named) ? named : 'wall';
  if (named && named !== 'wall') return named;
  if (value('heal')) return value('heal') > 0 ? 'fort' : 'lava';
  if (value('defense') > 0 || value('avoid') > 0 || value('blocks_sight')) return 'forest';
  return value('cost') > 1 ? 'hill' : 'plain';
}
