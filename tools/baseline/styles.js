// The features that a stylesheet uses, by their names in MDN's tables.

import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";

const FUNCTIONS = ["", "color.", "gradient.", "image.", "easing-function.", "basic-shape."];

function namesOf(node, { declaration, rule }) {
  switch (node.type) {
    case "Atrule":
      return [rule ? "selectors.nesting" : `at-rules.${node.name}`];
    case "Rule":
    case "Raw": // a nested rule with no `&` is not parsed
      return rule && !declaration ? ["selectors.nesting"] : [];
    case "Declaration":
      return [`properties.${node.property}`];
    case "Dimension":
      return [`types.length.${node.unit}`];
    case "Feature":
      return [`at-rules.media.${node.name}`];
    case "Function":
      return FUNCTIONS.map((kind) => `types.${kind}${node.name}`);
    case "Identifier":
      return declaration ? [`properties.${declaration.property}.${node.name}`] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    default:
      return [];
  }
}

export function styleFeatures(file) {
  const sheet = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  const uses = [];
  walk(sheet, function (node) {
    const names = namesOf(node, this).map((name) => `css.${name}`);
    if (names.length) uses.push({ place: `${file}:${node.loc.start.line}`, names });
  });
  return uses;
}
