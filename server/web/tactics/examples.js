// What a new level, unit and weapon start as.

const sword = { type: 'sword', might: 5, hit: 85, crit: 10, weight: 3 };
const lance = { type: 'lance', might: 7, hit: 75, weight: 6 };
const axe = { type: 'axe', might: 8, hit: 70, weight: 6 };
const bow = { type: 'bow', might: 6, hit: 80, weight: 4 };
const fire = { type: 'anima', might: 5, hit: 85, weight: 3 };

export const recruit = {
  move: 4,
  hp: 20,
  strength: 5,
  skill: 5,
  speed: 6,
  defense: 3,
  weapon: lance,
};

// prettier-ignore
export const example = {
  rules: 'classic',
  map: [
    'MF....~~..F.M',
    'F...F..~.....',
    '..........F..',
    '..F..F.~...##',
    '.......~F....',
    'F..F.........',
    '..M...~~...##',
    '.MM...~..F...',
  ],
  units: [
    { id: 'Duelist', team: 'player', x: 4, y: 4, move: 4, hp: 15, max_hp: 20, strength: 7, skill: 9, speed: 10, luck: 5, defense: 3, resistance: 2, weapon: sword },
    { id: 'Knight', team: 'player', type: 'armored', x: 2, y: 5, move: 4, hp: 24, strength: 8, skill: 5, speed: 4, luck: 2, defense: 8, resistance: 1, weapon: lance },
    { id: 'Ranger', team: 'player', x: 1, y: 2, move: 5, hp: 18, strength: 6, skill: 8, speed: 8, luck: 4, defense: 3, resistance: 2, weapon: bow },
    { id: 'Mage', team: 'player', x: 1, y: 4, move: 4, hp: 17, magic: 6, skill: 6, speed: 7, luck: 4, defense: 2, resistance: 5, weapon: fire },
    { id: 'Brigand', team: 'enemy', x: 8, y: 5, move: 4, hp: 20, strength: 6, skill: 4, speed: 7, defense: 3, weapon: axe },
    { id: 'Soldier', team: 'enemy', x: 8, y: 2, move: 4, hp: 20, strength: 5, skill: 5, speed: 8, defense: 4, weapon: lance },
    { id: 'Archer', team: 'enemy', x: 10, y: 4, move: 4, hp: 18, strength: 5, skill: 6, speed: 7, defense: 3, weapon: bow },
    { id: 'Shaman', team: 'enemy', x: 10, y: 6, move: 4, hp: 17, magic: 5, skill: 4, speed: 6, defense: 2, resistance: 4, weapon: { ...fire, type: 'dark' } },
    { id: 'Captain', team: 'enemy', x: 12, y: 4, move: 4, hp: 24, strength: 7, skill: 7, speed: 7, luck: 3, defense: 5, resistance: 2, weapon: sword },
  ],
};

export const blank = { map: Array(8).fill('.'.repeat(12)), units: [] };
