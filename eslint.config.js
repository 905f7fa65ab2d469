import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "max-depth": ["error", 3] } },
  { files: ["tests/**", "scripts/**"], languageOptions: { globals: globals.node } },
];
