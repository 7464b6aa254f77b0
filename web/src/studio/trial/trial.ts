// Playing the open tree in a scene, again after every edit.
import { useMemo, useState } from 'react';
import { Recording } from '../../index';
import { branch, ROOT, stem, type Tree } from '../model/tree';
import { server } from '../server';
import type { Editor } from '../state/editor';
import { useLatest } from '../state/latest';
import { failuresOf, outlinesOf, treeOf } from './live';
import { cast, PLAYGROUNDS, STAND_IN, standIn } from './playgrounds';

export type Trial = ReturnType<typeof useTrial>;

/** What of a tree matters to a run. Moving a node about does not. */
function essence(tree: Tree): string {
  const nodes = [...tree.nodes].map(([id, node]) => [id, { ...node, at: undefined }]);
  return JSON.stringify([{ ...tree.head, nodes: undefined }, nodes]);
}

export function useTrial({ files, path, tree, checked }: Editor) {
  const [chosenScene, setScene] = useState('');
  const [chosenSpecies, setSpecies] = useState('');
  const scenes = [...PLAYGROUNDS.keys(), ...files.scenes];
  const scene = scenes.includes(chosenScene) ? chosenScene : scenes[0] ?? '';
  const users = checked?.species.filter(({ modules }) => modules.includes(stem(path ?? ''))).map(({ id }) => id) ?? [];
  const species = [...users, STAND_IN].includes(chosenSpecies) ? chosenSpecies : users[0] ?? STAND_IN;
  const playground = PLAYGROUNDS.get(scene);

  const others = Object.entries(files.unsaved()).filter(([file]) => file !== path);
  const key = JSON.stringify([path, scene, species, tree && essence(tree), others, files.listings]);
  const { answer, refusal, isCurrent } = useLatest(key, async () => {
    if (!path) return undefined;
    const drafts = { ...files.unsaved(), ...(playground && species === STAND_IN && standIn(stem(path))) };
    const stage = playground ? { text: cast(playground, species) } : { path: scene };
    const { data, ...verdict } = await server.play(drafts, stage);
    if (playground) data.heading.title = scene;
    return { ...verdict, recording: new Recording(data), path, scene, tree };
  });
  const played = answer?.path === path && !refusal ? answer : undefined;
  const seen = useMemo(() => {
    const outlines = played ? outlinesOf(played.recording, played.path) : [];
    return {
      isUsed: outlines.length > 0,
      luaTree: played && !played.tree && outlines.length > 0 ? treeOf(outlines) : undefined,
      failures: played ? failuresOf(played.recording, played.path, played.tree) : [],
    };
  }, [played]);
  const isEmpty = tree !== undefined && branch(tree, ROOT).length === 1;
  return { scene, setScene, playground, species, setSpecies, users, played, refusal, isCurrent, isEmpty, ...seen };
}
