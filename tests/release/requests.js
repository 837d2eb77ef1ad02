// What a release's users have stored: its example requests, levels and rule sets.
import { readdirSync, readFileSync } from 'node:fs';

const filesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => [name.slice(0, -5), JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'))]);

function questionsAbout({ map, legend, rules, teams, objectives, units }) {
  const level = { map, legend, rules, teams, objectives, units };
  const { id: unit, team } = units[0];
  return [
    ['tactics/move-range', { ...level, unit }],
    ['tactics/threat-map', { ...level, unit }],
    ['tactics/ai-turn', { ...level, team, policy: 'classic' }],
    ['tactics/simulate', { ...level, games: 2 }],
  ];
}

/** Pairs of a route and a body, which a GET lacks. */
export function requestsIn(examples) {
  const rules = Object.fromEntries(filesIn(`${examples}/rules`));
  const routeOf = (name) => name.replace(/^(bomb|tactics|swap-puzzle|map|table)-/, '$1/');
  return [
    ...filesIn(`${examples}/requests`).map(([name, body]) => [routeOf(name), body]),
    ...filesIn(`${examples}/levels`).flatMap(([, level]) => questionsAbout(level)),
    ...filesIn(`${examples}/rules/requests`).flatMap(([name, level]) =>
      questionsAbout({ ...level, rules: rules[name] }),
    ),
    ['rules/classic'],
    ['rules/gba'],
    ['limits'],
  ];
}
