/** @jsxImportSource react */
import { Component, type ReactNode } from 'react';
import { reason } from './server';
import type { Files } from './state/files';

/** If the page fails, the edits are still there, and can be saved. */
export class Rescue extends Component<{ files: Files; children: ReactNode }, { trouble?: string }> {
  override state: { trouble?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { trouble: reason(error) };
  }

  override render() {
    if (this.state.trouble === undefined) return this.props.children;
    const save = () => void this.props.files.save()
      .then(() => location.reload(), (error) => this.setState({ trouble: reason(error) }));
    return (
      <div className="blank" role="alert">
        <h2>The page has failed</h2>
        <p>{this.state.trouble}</p>
        <button className="main" onClick={save}>Save my work and start again</button>
      </div>
    );
  }
}
