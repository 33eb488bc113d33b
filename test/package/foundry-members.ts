import { relative } from "node:path";
import ts from "typescript";
import { COLLECTIONS } from "../../tools/preview/shared/kinds";

const FOUNDRY_TYPES = /foundry-vtt-types\//;
const DOCUMENT_HOOK = new RegExp(`^(pre)?(create|update|delete)(${Object.keys(COLLECTIONS).join("|")}|Setting)$`, "i");

function isStatic(member: ts.Declaration): boolean {
  return (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static) !== 0;
}

/** Foundry's declarations, and our own `declare`s for what they leave out. */
function describesFoundry(declaration: ts.Declaration): boolean {
  if (FOUNDRY_TYPES.test(declaration.getSourceFile().fileName)) return true;
  if (declaration.getSourceFile().isDeclarationFile || ts.isClassDeclaration(declaration)) return false;
  // A stored field of a declared class is one that we add ourselves.
  if (ts.isPropertyDeclaration(declaration) && !isStatic(declaration)) return false;
  const owner = ts.isClassElement(declaration) ? declaration.parent : declaration;
  const isAmbient = (ts.getCombinedModifierFlags(owner as ts.Declaration) & ts.ModifierFlags.Ambient) !== 0;
  return isAmbient && (ts.isClassDeclaration(owner) || ts.isVariableDeclaration(owner));
}

/** The symbol that a name reads, destructures or overrides. */
function symbolOf(checker: ts.TypeChecker, node: ts.Identifier): ts.Symbol | undefined {
  const { parent } = node;
  if (
    ts.isBindingElement(parent) &&
    ts.isObjectBindingPattern(parent.parent) &&
    node === (parent.propertyName ?? parent.name)
  ) {
    return checker.getTypeAtLocation(parent.parent).getProperty(node.text);
  }
  if (ts.isClassElement(parent) && ts.isClassLike(parent.parent) && node === parent.name) {
    const base = parent.parent.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
    return base && checker.getTypeAtLocation(isStatic(parent) ? base.expression : base).getProperty(node.text);
  }
  return checker.getSymbolAtLocation(node);
}

/** The hook that a call such as `Hooks.on("ready", …)` listens to, or a document's hook named in a list. */
function hookOf(node: ts.Node): string | undefined {
  if (ts.isStringLiteral(node) && DOCUMENT_HOOK.test(node.text)) return node.text;
  if (!ts.isCallExpression(node) || !/^hooks\.(on|once)$/i.test(node.expression.getText())) return undefined;
  const [name] = node.arguments;
  return name && ts.isStringLiteral(name) ? name.text : undefined;
}

/** Every member of Foundry that the system's source names, with the first place where it does. */
export function foundryMembers(tsconfig = "tsconfig.json"): Map<string, string> {
  const { config } = ts.readConfigFile(tsconfig, (path) => ts.sys.readFile(path)) as { config: unknown };
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const members = new Map<string, string>();

  const visit = (node: ts.Node): void => {
    const isTypeOnly = ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node);
    if (isTypeOnly || ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node) || ts.isModuleDeclaration(node))
      return;
    const isFoundrys =
      ts.isIdentifier(node) && !members.has(node.text) && symbolOf(checker, node)?.declarations?.some(describesFoundry);
    const name = isFoundrys ? node.text : hookOf(node);
    const file = node.getSourceFile();
    // Foundry adds to Number, Set and the like, but the names are the language's.
    if (name && !(name in globalThis))
      members.set(
        name,
        `${relative(".", file.fileName)}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`,
      );
    ts.forEachChild(node, visit);
  };
  for (const name of fileNames) ts.forEachChild(program.getSourceFile(name) as ts.SourceFile, visit);
  return members;
}
