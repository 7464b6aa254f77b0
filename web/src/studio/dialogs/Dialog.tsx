/** @jsxImportSource react */
import { type ReactNode, useEffect, useRef } from 'react';

interface Props {
  title: string;
  children: ReactNode;
  /** Without it, the dialog stays until one of its own buttons is used. */
  close?: () => void;
  /** The main button. */
  action?: [label: string, run: () => void];
  /** Why the main button cannot be used yet. An empty text gives no reason. */
  objection?: string;
}

export function Dialog({ title, children, close, action, objection }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="ask" aria-label={title} onClose={close ?? (() => dialog.current?.showModal())}>
      <form onSubmit={(event) => (event.preventDefault(), objection === undefined && action?.[1]())}>
        <h2>{title}</h2>
        {children}
        {close && (
          <footer>
            <span className="error">{objection}</span>
            <button type="button" onClick={close}>{action ? 'Cancel' : 'Close'}</button>
            {action && <button className="main" disabled={objection !== undefined}>{action[0]}</button>}
          </footer>
        )}
      </form>
    </dialog>
  );
}
