// The features of the browser and the language that scripts use, by their names in MDN's tables.
// Types tell whose method is called. Newer syntax is refused by `tsc`, whose target is ES2022.

import { resolve } from "node:path";
import ts from "typescript";

function memberNames(owner, member) {
  const type = owner.replace(/^Readonly|Constructor$/, "").replace(/^\w+\d+Array$/, "TypedArray");
  const builtIn = [type, `Intl.${type}`, type.replace(/^\w*Iterator\w*$/, "Iterator")];
  return [
    `api.${type}.${member}`,
    `api.${type}.${member}_static`,
    ...builtIn.map((name) => `javascript.builtins.${name}.${member}`),
  ];
}

/** A type's name, and those of the types that it extends. */
function lineage(checker, type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((each) => lineage(checker, each));
  const bases = (type.target ?? type).getBaseTypes?.() ?? [];
  const own = checker.getApparentType(type).symbol?.name;
  return [...(own ? [own] : []), ...bases.flatMap((base) => lineage(checker, base))];
}

function namesOf(node, program) {
  const checker = program.getTypeChecker();
  const isBuiltIn = (name) =>
    checker
      .getSymbolAtLocation(name)
      ?.declarations?.some((each) => /\/lib\.[\w.]+\.d\.ts$/.test(each.getSourceFile().fileName));
  if (ts.isPropertyAccessExpression(node) && isBuiltIn(node.name)) {
    const types = lineage(checker, checker.getTypeAtLocation(node.expression));
    return [node.expression.getText(), ...types].flatMap((type) =>
      memberNames(type, node.name.text),
    );
  }
  if (ts.isIdentifier(node) && node.parent.name !== node && isBuiltIn(node)) {
    return ["api", "api.Window", "javascript.builtins"].map((table) => `${table}.${node.text}`);
  }
  if (ts.isCallExpression(node)) {
    const [first] = node.arguments;
    if (!first || !ts.isStringLiteral(first)) return [];
    const callee = node.expression.getText();
    if (callee === "h") return [`html.elements.${first.text}`];
    if (!callee.endsWith("addEventListener")) return [];
    return ["Element", "HTMLElement", "Window"].map((type) => `api.${type}.${first.text}_event`);
  }
  if (ts.isPropertyAssignment(node) && node.parent.parent.expression?.getText() === "h") {
    return [`html.global_attributes.${node.name.text}`];
  }
  return [];
}

export function scriptFeatures(files) {
  const lib = ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"];
  const paths = { api: [resolve("build/api.d.ts")] };
  const compilerOptions = { allowJs: true, checkJs: true, strict: true, lib, paths, types: [] };
  const program = ts.createProgram(files, compilerOptions);
  const uses = [];
  for (const source of files.map((file) => program.getSourceFile(file))) {
    source.forEachChild(function visit(node) {
      const { line } = source.getLineAndCharacterOfPosition(node.getStart(source));
      uses.push({ place: `${source.fileName}:${line + 1}`, names: namesOf(node, program) });
      node.forEachChild(visit);
    });
  }
  return uses;
}
