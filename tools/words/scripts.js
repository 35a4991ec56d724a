// Prints, as JSON, each call in the given scripts of a function that is named on standard input.
// An argument is its text where it is a literal, or literals joined by "+", and else null.

import { readFileSync } from "node:fs";
import ts from "typescript";

const names = new Set(JSON.parse(readFileSync(0, "utf8")));

function literal(node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.PlusToken) {
    return null;
  }
  const halves = [literal(node.left), literal(node.right)];
  return halves.includes(null) ? null : halves.join("");
}

/** Null where they cannot be told from the call alone. */
function slotNames(node) {
  if (!node || literal(node) !== null) return [];
  if (!ts.isObjectLiteralExpression(node) || node.properties.some(ts.isSpreadAssignment)) {
    return null;
  }
  return node.properties.map(({ name }) => name.text);
}

const calls = [];
for (const path of process.argv.slice(2)) {
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest);
  const visit = (node) => {
    if (ts.isCallExpression(node) && names.has(node.expression.text)) {
      calls.push({
        path,
        line: file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1,
        name: node.expression.text,
        texts: node.arguments.map(literal),
        slots: slotNames(node.arguments.at(-1)),
      });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
}
console.log(JSON.stringify(calls));
