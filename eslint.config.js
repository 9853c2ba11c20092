import js from "@eslint/js";
import globals from "globals";

const shipped = ["www/loader/**", "www/package/**", "www/sandbox/**", "www/worker/**"];

export default [
  { ignores: ["dist/", "pkg/", "target/", "test-results/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["www/code/*.js"], languageOptions: { sourceType: "commonjs" } },
  { ignores: shipped, languageOptions: { globals: globals.node } },
  {
    files: ["www/loader/**/*.js"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "^(?!perfect-play/)",
              message: 'Only "perfect-play/..." resolves in the offline file.',
            },
          ],
        },
      ],
    },
  },
];
