// Writing a node type's Lua from a form, and reading back the parts that the form has.
import type { Value } from '../server';

export interface Form {
  description: string;
  variables: { name: string; value: Value; help: string }[];
}

const RESERVED = ('and break do else elseif end false for function goto if in local nil not or repeat return then true '
  + 'until while').split(' ');
const DESCRIPTION = /^( *)description = ('(\\.|[^'\\\n])*'|"(\\.|[^"\\\n])*"),\n/m;
/** With a line for each variable, or all on one. */
const VARIABLES = /^( *)variables = \{(\n(?:\1 +.*\n)*\1\},|(?:[^{}\n]|\{[^{}\n]*\})*\},.*)\n/m;

export function isLuaName(name: string): boolean {
  return /^[a-z_]\w*$/i.test(name) && !RESERVED.includes(name);
}

function literal(value: Value): string {
  if (Array.isArray(value)) return value.length > 0 ? `{ ${value.map(literal).join(', ')} }` : '{}';
  return typeof value === 'string' ? `'${value.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n')}'` : String(value);
}

/** The comment after each variable, in the order of the script. */
export function variablesIn(script: string): Map<string, string> {
  const lines = (VARIABLES.exec(script)?.[2] ?? '')
    .matchAll(/^ *(\w+) = (?:'(?:\\.|[^'\\\n])*'|[^'\n])*?(?:-- *(.*))?$/gm);
  return new Map([...lines].map(([, name, help]) => [name ?? '', help ?? '']));
}

/** Undefined when the script declares them in some other way than the form does. */
export function withForm(script: string, { description, variables }: Form): string | undefined {
  const lines = variables.map(({ name, value, help }) =>
    `        ${name} = ${literal(value)},${help && ` -- ${help}`}\n`);
  const block = lines.length > 0 ? `    variables = {\n${lines.join('')}    },\n` : '';
  const bare = script.replace(VARIABLES, '');
  if (!DESCRIPTION.test(bare) || /\bvariables\s*=/.test(bare.replace(DESCRIPTION, ''))) return undefined;
  const described = `    description = ${literal(description)},\n`;
  if (bare === script) return script.replace(DESCRIPTION, () => described + block);
  return script.replace(VARIABLES, () => block).replace(DESCRIPTION, () => described);
}

export function blankScript(kind: 'action' | 'condition', { variables }: Form): string {
  const names = variables.map(({ name }) => `v.${name}`).join(', ');
  const body = kind === 'condition'
    ? ['check = function(c, v)', '    -- Answer with true or false.', '    return c.pet.wild']
    : ['tick = function(c, v)', '    -- Answer with ai.success, ai.failure, or ai.running to go on in the next tick.',
      '    return ai.success'];
  if (names) body.splice(1, 0, `    -- Its variables: ${names}.`);
  const fields = [`kind = '${kind}',`, "description = '',", ...body, 'end,'];
  return `return ai.node_type {\n${fields.map((line) => `    ${line}\n`).join('')}}\n`;
}
