// A server in a child process, known only by its console, as Paper prints it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';

export class Server {
  /** What the console has printed. */
  lines = [];
  port;

  constructor([program, ...options], folder) {
    this.folder = folder;
    this.log = path.join(folder, 'console.log');
    this.process = spawn(program, options, { cwd: folder });
    this.ended = once(this.process, 'close');
    process.on('exit', () => this.process.kill());
    const log = createWriteStream(this.log);
    this.ready = new Promise((resolve) => {
      for (const input of [this.process.stdout, this.process.stderr]) {
        createInterface({ input }).on('line', (line) => {
          this.lines.push(line);
          log.write(`${line}\n`);
          this.port ??= line.match(/Starting Minecraft server on 127\.0\.0\.1:(\d+)/)?.[1];
          if (line.includes('Done (')) resolve();
        });
      }
    });
  }

  type(command) {
    this.process.stdin.write(`${command}\n`);
  }

  /** Gives the exit code. */
  async stop() {
    this.type('stop');
    return (await this.ended)[0];
  }
}
