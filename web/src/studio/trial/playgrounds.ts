// The ready scenes. Each has one pet, whose species is filled in.
import { flow } from '../model/yaml';
import fight from './playgrounds/fight.yml';
import visitor from './playgrounds/visitor.yml';
import walk from './playgrounds/walk.yml';
import weather from './playgrounds/weather.yml';

export const PLAYGROUNDS = new Map([
  ['A visitor comes by', visitor],
  ['A walk and a stick', walk],
  ['Monsters attack', fight],
  ['Rain and night', weather],
]);

/** Plays a module that no species lists yet. */
export const STAND_IN = 'studio_stand_in';

export function standIn(module: string): Record<string, string> {
  const behaviors = flow([...new Set(['stay', 'follow_owner', module])]);
  return { [`species/${STAND_IN}.pet.yml`]: `name: Pet\nbody: WOLF\nlocomotion: GROUNDED\nbehaviors: ${behaviors}\n` };
}

export function cast(playground: string, species: string): string {
  return playground.replace('SPECIES', () => flow(species));
}
