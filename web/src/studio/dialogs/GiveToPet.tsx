/** @jsxImportSource react */
// Listing the open tree in a pet file, or making a species for it, and saying what goes onto the server.
import { useState } from 'react';
import { spoken, stem, textOf } from '../model/tree';
import { patch, read, write } from '../model/yaml';
import { reason } from '../server';
import { asName, nameObjection, useEditor } from '../state/editor';
import { Dialog } from './Dialog';

/** Each with the food that tames it. */
const WALKERS = {
  WOLF: 'BONE', CAT: 'COD', FOX: 'SWEET_BERRIES', RABBIT: 'CARROT', PIG: 'CARROT', SHEEP: 'WHEAT', COW: 'WHEAT',
  GOAT: 'WHEAT', CHICKEN: 'WHEAT_SEEDS', FROG: 'SLIME_BALL', POLAR_BEAR: 'SALMON', IRON_GOLEM: 'IRON_INGOT',
  ZOMBIE: 'ROTTEN_FLESH',
};
const FLYERS = { ALLAY: 'AMETHYST_SHARD', BEE: 'POPPY', PARROT: 'WHEAT_SEEDS', BAT: 'GLOW_BERRIES' };
const FOODS: Record<string, string> = { ...WALKERS, ...FLYERS };

function newSpecies(name: string, body: string, module: string): string {
  const [locomotion, idle] = body in FLYERS ? ['FLYING', ['drift', 'hover']] : ['GROUNDED', ['wander', 'idle_look']];
  const behaviors = ['stay', 'follow_owner', module, ...idle];
  return write({ name, body, locomotion, tamingFood: [FOODS[body]], behaviors, wildSpawn: { enabled: false } });
}

export function GiveToPet({ close }: { close: () => void }) {
  const { files, path = '', tree, types, checked, say } = useEditor();
  const module = stem(path);
  const [[typed, setTyped], [body, setBody]] = [useState(spoken(module)), useState('WOLF')];
  const [[target, setTarget], [given, setGiven]] = [useState(''), useState<{ id: string; file: string }>()];

  const known = files.paths().filter((it) => /\.pet\.yml$/i.test(it) && !files.fault(it)).flatMap((file) => {
    try {
      const { data } = read(files.text(file) ?? '');
      const id = (textOf(data.species) || stem(file)).toLowerCase().replaceAll(' ', '_');
      return checked?.species.filter((it) => it.id === id).map((it) => ({ ...it, file, data })) ?? [];
    } catch {
      return [];
    }
  });
  const existing = known.find(({ file }) => file === target);
  const id = existing?.id ?? asName(typed);
  const give = async () => {
    const file = existing?.file ?? `species/${id}.pet.yml`;
    // Without a list of its own a species has the usual modules, which it is to keep.
    const behaviors = existing && [...[existing.data.behaviors ?? existing.modules].flat(), module];
    if (!existing) files.edit({ [file]: newSpecies(typed.trim(), body, module) });
    else if (!existing.modules.includes(module)) {
      files.edit({ [file]: patch(files.text(file) ?? '', { ...existing.data, behaviors }) });
    }
    await files.save().then(() => setGiven({ id, file }), (error) => (say(`Not saved. ${reason(error)}`), close()));
  };

  if (given) {
    const scripts = [...tree?.nodes.values() ?? []].flatMap(({ type }) => types.get(type)?.file ?? []);
    const own = [...new Set(scripts)].filter((it) => files.isOnDisk(it));
    const libraries = own.some((it) => /\brequire\b/.test(files.text(it) ?? '')) ? ['pet_libraries/'] : [];
    return (
      <Dialog title="Saved. To meet it in the game:" close={close}>
        <ol>
          <li>
            Copy these from “{files.folder}” to the same places under your server’s{' '}
            <code>plugins/FreeMinecraftModels/</code>, unless that is the folder you are in.
            <pre>{[path, given.file, ...own, ...libraries].join('\n')}</pre>
          </li>
          <li>In the game, type:<pre>/fmm reload{'\n'}/fmm petadmin give {given.id}</pre></li>
        </ol>
      </Dialog>
    );
  }
  const isTaken = checked?.species.some((it) => it.id === id);
  const objection = existing ? undefined
    : id && (isTaken ? 'There is such a species. Choose it above.' : nameObjection(files, ['species', 'models'], id));
  return (
    <Dialog title={`Give “${module}” to a pet`} close={close} action={['Give and save', () => void give()]}
      objection={objection}>
      <div className="row">
        <span>Species</span>
        <select aria-label="Species" value={target} onChange={({ target }) => setTarget(target.value)}>
          <option value="">A new species</option>
          {known.map((it) => (
            <option key={it.file} value={it.file}>{spoken(it.id)}{it.modules.includes(module) && ' (has it)'}</option>
          ))}
        </select>
      </div>
      {!existing && (
        <>
          <label className="row">
            <span>Name</span><input value={typed} onChange={({ target }) => setTyped(target.value)} />
          </label>
          <div className="row">
            <span>Looks like</span>
            <select aria-label="Looks like" value={body} onChange={({ target }) => setBody(target.value)}>
              {Object.keys(FOODS).map((it) => <option key={it} value={it}>{spoken(it.toLowerCase())}</option>)}
            </select>
            <small>It also follows, stays and strolls. It does not appear in the wild by itself.</small>
          </div>
        </>
      )}
    </Dialog>
  );
}
