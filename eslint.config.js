import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const FOUNDRY_GLOBALS = [
  ...["foundry", "game", "ui", "canvas", "CONFIG", "CONST", "Hooks", "Handlebars", "Roll"],
  ...["Actor", "Item", "ChatMessage", "Combat", "Combatant", "ActiveEffect", "Folder", "Macro", "RollTable", "User"],
  ...["fromUuid", "fromUuidSync", "getDocumentClass"],
];
const PLATFORM_GLOBALS = ["window", "document", "globalThis", "navigator", "localStorage", "fetch", "crypto", "Date"];
const PURE = "Rules are pure: pass the value in.";

export default defineConfig(
  globalIgnores(["dist", "lib", "release", "test-results", ".preview", "docs/example-module/dist"]),
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommended],
    rules: { eqeqeq: "error" },
  },
  {
    files: ["{src,tools,packs}/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Foundry's declarations are extended through namespaces, and its own signatures break the other two.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-invalid-void-type": "off",
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  {
    // Casts are kept to the few places where TypeScript cannot follow Foundry, the DOM or the socket.
    files: ["src/**/*.ts"],
    ignores: [
      "src/core/foundry/preparation.ts",
      "src/core/{rules/record,foundry/{access,checks,undeclared},windows/{dom,shapes,sheet,window}}.ts",
      "src/core/road/{changes/{ledger,world-record},writer/{replies,requests}}.ts",
    ],
    rules: { "@typescript-eslint/no-unsafe-type-assertion": "error" },
  },
  {
    files: ["src/*/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...[...FOUNDRY_GLOBALS, ...PLATFORM_GLOBALS].map((name) => ({ name, message: PURE })),
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: PURE }],
    },
  },
  {
    // Tests are untyped, and their page callbacks use the browser's globals.
    files: ["test/**"],
    rules: { "@typescript-eslint/no-explicit-any": "off", "no-undef": "off" },
  },
  {
    files: ["tools/**/*.js"],
    languageOptions: { globals: { console: "readonly", process: "readonly" } },
  },
);
