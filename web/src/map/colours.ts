import type { Block } from '../recording/world';

const COLOURS: [RegExp, string][] = [
  [/water|kelp|seagrass|bubble/, '#3872b8'], [/^unlit/, '#4d3f33'],
  [/campfire|lava|^(soul_)?fire$|torch|lantern|glowstone|magma/, '#ff9433'], [/leaves|moss_|vine/, '#2c6233'],
  [/door|fence_gate/, '#d9a95b'], [/glass|ice$/, '#a9d3e6'], [/wheat|carrots|potatoes|beetroots|hay/, '#c2b04a'],
  [/grass|fern|bush|sapling/, '#4c7a45'], [/sand|end_stone/, '#cbc08c'], [/snow|quartz|white|diorite/, '#d5dde2'],
  [/wool|carpet|_bed$|banner/, '#b0656f'], [/poppy|tulip|dandelion|orchid|allium|daisy|flower|lilac|peony/, '#c98bb9'],
  [/nether|crimson/, '#6e3030'], [/_log|_wood|barrel|chest|bookshelf/, '#6b4d2e'],
  [/dirt|farmland|mud|podzol/, '#77573a'],
  [/planks|fence|ladder|oak|spruce|birch|jungle|acacia|cherry|mangrove|bamboo/, '#a07d4c'],
  [/^bricks?(_|$)|terracotta|granite|copper/, '#a05a44'], [/deepslate|blackstone|basalt|obsidian/, '#4a4d55'],
];

/** What is not recorded, or too far down to see. */
export const NOTHING = '#0b0e13';

export interface Look {
  colour: string;
  /** Nothing shows through it. */
  isFull: boolean;
  isAir: boolean;
  isLiquid: boolean;
}

const looks = new WeakMap<Block, Look>();

export function lookOf(block: Block): Look {
  const { name, boxes } = block;
  const look = looks.get(block) ?? {
    colour: COLOURS.find(([pattern]) => pattern.test(name))?.[1] ?? '#8a8f98',
    isFull: boxes[0]?.join() === '0,0,0,16,16,16',
    isAir: /(^|_)air$|^light$|^structure_void$/.test(name),
    isLiquid: /^(water|lava|bubble_column|kelp|kelp_plant|seagrass|tall_seagrass)$/.test(name),
  };
  looks.set(block, look);
  return look;
}
