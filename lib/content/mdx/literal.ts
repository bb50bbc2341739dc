import type { Node } from "estree";

/** The value of an expression made only of literals, or undefined for anything that would have to run. */
export function literalValue(node: Node | null | undefined): unknown {
  switch (node?.type) {
    case "Program":
      return node.body.length === 1 ? literalValue(node.body[0]) : undefined;
    case "ExpressionStatement":
      return literalValue(node.expression);
    case "Literal":
      return node.value;
    case "TemplateLiteral":
      return node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
    case "UnaryExpression": {
      const operand = literalValue(node.argument);
      return node.operator === "-" && typeof operand === "number" ? -operand : undefined;
    }
    case "ArrayExpression": {
      const items = node.elements.map(literalValue);
      return items.includes(undefined) ? undefined : items;
    }
    case "ObjectExpression": {
      const entries = node.properties.map((property) => {
        if (property.type !== "Property" || property.computed) return [];
        const { key, value } = property;
        return [key.type === "Identifier" ? key.name : literalValue(key), literalValue(value)];
      });
      return entries.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(entries);
    }
    default:
      return undefined;
  }
}
