import { Tilewise, TilewiseError } from './client.js';

export async function example(url: string) {
  const tilewise = new Tilewise(url);

  const { best } = await tilewise.ask('/v1/bomb/placement', { grid: ['G..G', '#.#.', 'G..B'] });
  if (best) console.log(`A bomb at ${best.x}, ${best.y} kills ${best.kills}.`);

  const fight = await tilewise.ask('/v1/tactics/combat', {
    attacker: { hp: 6, weapon: { type: 'sword', might: 5, hit: 90 } },
    defender: { hp: 3, terrain: 'mountain' },
  });
  console.log(`The attack kills with chance ${fight.kill_probability}.`);

  try {
    await tilewise.ask('/v1/bomb/placement', { grid: ['G.', '.?'] });
  } catch (error) {
    if (!(error instanceof TilewiseError)) throw error;
    console.log(`Refused: ${error.problem.code} at ${error.problem.pointer}.`);
  }
}
