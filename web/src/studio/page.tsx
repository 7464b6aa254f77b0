/** @jsxImportSource react */
// The page that `petmind studio` serves. Its canvas needs React; the replay inside it stays with Preact.
import { ReactFlowProvider } from '@xyflow/react';
import { createRoot } from 'react-dom/client';
import { Rescue } from './Rescue';
import { reason } from './server';
import { Files } from './state/files';
import { Studio } from './Studio';

const files = new Files();
files.refresh().then(() => {
  document.title = `${files.folder} · PetMind studio`;
  const root = createRoot(document.body.appendChild(document.createElement('main')));
  root.render(<Rescue files={files}><ReactFlowProvider><Studio files={files} /></ReactFlowProvider></Rescue>);
}, (cause: unknown) => document.body.append(reason(cause)));
