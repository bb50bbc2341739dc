import { valueToEstree } from "estree-util-value-to-estree";
import type { MdxJsxAttribute } from "mdast-util-mdx";

/** Props as the attributes of a JSX node. Those that are undefined are left out. */
export function attributesOf(props: object): MdxJsxAttribute[] {
  const given = Object.entries(props).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => ({
    type: "mdxJsxAttribute",
    name,
    value: {
      type: "mdxJsxAttributeValueExpression",
      value: JSON.stringify(value),
      data: {
        estree: {
          type: "Program",
          sourceType: "module",
          body: [{ type: "ExpressionStatement", expression: valueToEstree(value) }],
        },
      },
    },
  }));
}
