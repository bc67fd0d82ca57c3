import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { ignores: ["server/web/page/**"], languageOptions: { globals: globals.node } },
  { files: ["server/web/page/**", "tests/web/**"], languageOptions: { globals: globals.browser } },
  {
    // Users' text must stay text, so the page never hands a string to the HTML parser.
    files: ["server/web/page/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({
          property,
        })),
      ],
    },
  },
];
