// What the programs and the library offer, as a line for each command, flag and declaration.
import { readFileSync } from 'node:fs';
import { built, outputOf } from '../support/programs.js';

const all = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);
const squeezed = (text) => text.replace(/\s+/g, ' ').trim();

/** `key create|list [NAME]` gives `key create` and `key list`. */
function commandsIn(help) {
  const [section = ''] = all(help, /^Commands:\n(.*?)\n\n/gms);
  return all(section, /^ {2}([a-z]+(?: [a-z|]+)?)/gm).flatMap((usage) => {
    const [command, choices] = usage.split(' ');
    return choices?.split('|').map((choice) => `${command} ${choice}`) ?? [command];
  });
}

const flagsIn = (help) => all(help, /(?<=^ {2}(?:--[\w-]+, )?)(--[\w-]+)/gm);

async function programNames(program, ...command) {
  const help = await outputOf(built(program), [...command, '--help']);
  return [...commandsIn(help), ...flagsIn(help)].map((name) =>
    [program, ...command, name].join(' '),
  );
}

/** With the types of their parameters, but not the names, which no caller depends on. */
const functionsIn = (code) =>
  all(code, /^(?:static inline )?(\w[\w *]*\bmerels_\w+\([^;{]*\))/gm).map((declaration) =>
    squeezed(declaration)
      .replace(/(?<=\w[ *]+)\w+(?=[,)[])/g, '')
      .replace(/ (?=[,)[])/g, ''),
  );

/** `int a, b` gives `int a` and `int b`. */
function oneByOne(line) {
  const [first, ...others] = squeezed(line).split(', ');
  return [first, ...others.map((other) => first.replace(/\S+$/, other))];
}

const fieldsIn = (code) =>
  Array.from(code.matchAll(/^typedef struct \{([^}]*)\} (\w+);/gm)).flatMap(([, fields, type]) =>
    all(fields, /([^;]+);/g).flatMap((line) =>
      oneByOne(line).map((field) => `${type} has ${field}`),
    ),
  );

export function declarationsIn(header) {
  const code = header.replace(/\/\*.*?\*\//gs, '');
  const typesAndConstants = all(code, /\b(Merels\w+|MERELS_\w+)/g);
  return [...typesAndConstants, ...fieldsIn(code), ...functionsIn(code)];
}

export async function currentNames() {
  const engine = await programNames('merels');
  const commands = engine.map((name) => name.split(' ')[1]).filter((word) => !word.startsWith('-'));
  const options = await Promise.all(commands.map((command) => programNames('merels', command)));
  const header = declarationsIn(readFileSync(built('include/merels.h'), 'utf8'));
  const names = [
    await programNames('merelsd'),
    engine,
    options,
    header.map((line) => `merels.h ${line}`),
  ];
  return [...new Set(names.flat(2))].sort();
}
