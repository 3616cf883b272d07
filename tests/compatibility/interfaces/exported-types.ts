import ts from 'typescript';
import { type Catalogue, objectOf, type Shape, type Signature } from './shape.js';

export interface Reading {
  /** Each module's declaration file, by the name that programs import. */
  readonly modules: Record<string, string>;
  /** Exported types that a program gets from Cardroom and hands back, and never makes. */
  readonly handedBack?: readonly string[];
  /** Exported types whose insides are not promised. */
  readonly opaque?: readonly string[];
}

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2023.d.ts'],
  types: ['node'],
};

/**
 * Has the compiler resolve every export to its plain structure. Its own test of assignability would not do: that
 * refuses a new kind of message and any class with a private member, and lets an optional field vanish.
 */
export function exportedTypes({ modules, handedBack = [], opaque = [] }: Reading): Catalogue {
  const program = ts.createProgram(Object.values(modules), OPTIONS);
  const checker = program.getTypeChecker();
  const exported = Object.entries(modules).flatMap(([module, file]) => {
    const source = program.getSourceFile(file);
    if (!source) throw new Error(`${file} is missing.`);
    const symbol = checker.getSymbolAtLocation(source)!;
    return checker.getExportsOfModule(symbol).map((each) => {
      const target = each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each;
      // This finds nothing for what is exported as a type only.
      const value = checker.getPropertyOfType(checker.getTypeOfSymbol(symbol), each.name);
      return {
        module,
        name: each.name,
        type: target.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(target) : undefined,
        value: value && checker.getTypeOfSymbol(value),
      };
    });
  });
  const typesNamed = (names: readonly string[]) =>
    new Set(
      exported
        .flatMap(({ name, type }) => (type && names.includes(name) ? [type] : []))
        .flatMap((type) => (type.isUnion() ? type.types : [type])),
    );

  const shapes = new TypeShapes(checker, typesNamed(handedBack), typesNamed(opaque));
  const entries: Catalogue['entries'] = {};
  for (const { module, name, type, value } of exported) {
    if (type) entries[`${module} type ${name}`] = { use: 'named', shape: shapes.of(type) };
    if (value) entries[`${module} ${name}`] = { use: 'received', shape: shapes.of(value) };
  }
  return { entries, definitions: shapes.definitions };
}

const PRIMITIVES: [ts.TypeFlags, string][] = [
  [ts.TypeFlags.StringLike, 'string'],
  [ts.TypeFlags.NumberLike, 'number'],
  [ts.TypeFlags.BigIntLike, 'bigint'],
  [ts.TypeFlags.ESSymbolLike, 'symbol'],
  [ts.TypeFlags.Null, 'null'],
  [ts.TypeFlags.Undefined, 'undefined'],
  [ts.TypeFlags.NonPrimitive, 'object'],
];

function isForeign({ declarations = [] }: ts.Symbol): boolean {
  return (
    declarations.length > 0 &&
    declarations.every((each) => each.getSourceFile().fileName.includes('/node_modules/'))
  );
}

function isPublic({ valueDeclaration, name }: ts.Symbol): boolean {
  if (
    valueDeclaration &&
    ts.getJSDocTags(valueDeclaration).some(({ tagName }) => tagName.text === 'internal')
  )
    return false;
  const flags = valueDeclaration ? ts.getCombinedModifierFlags(valueDeclaration) : 0;
  return !(flags & ts.ModifierFlags.NonPublicAccessibilityModifier) && !/^(#|prototype$)/.test(name);
}

class TypeShapes {
  readonly definitions: Record<string, Shape> = {};
  readonly #references = new Map<ts.Type, Shape>();

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly handedBack: ReadonlySet<ts.Type>,
    private readonly opaque: ReadonlySet<ts.Type>,
  ) {}

  of(type: ts.Type): Shape {
    const known = this.#references.get(type);
    if (known) return known;
    const $ref = String(this.#references.size);
    this.#references.set(type, { $ref });
    this.definitions[$ref] = this.#define(type);
    return { $ref };
  }

  #define(type: ts.Type): Shape {
    const { checker } = this;
    if (this.opaque.has(type)) return { type: 'object' };
    if (type.isUnion()) return { anyOf: type.types.map((each) => this.of(each)) };
    if (type.isStringLiteral() || type.isNumberLiteral())
      return { type: typeof type.value, const: type.value };
    if (type.flags & ts.TypeFlags.BooleanLiteral)
      return { type: 'boolean', const: checker.typeToString(type) === 'true' };
    if (type.flags & ts.TypeFlags.Never) return { anyOf: [] };
    const primitive = PRIMITIVES.find(([flags]) => type.flags & flags);
    if (primitive) return { type: primitive[1] };
    // What is left is `unknown`, `void` or generic. A generic type is compared wherever it is filled in.
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return {};

    const typeArguments = () =>
      (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference
        ? checker.getTypeArguments(type as ts.TypeReference).map((each) => this.of(each))
        : [];
    if (checker.isArrayType(type)) return { type: 'array', items: typeArguments()[0] };
    if (checker.isTupleType(type)) return { type: 'array', prefixItems: typeArguments() };
    const symbol = type.getSymbol();
    if (symbol && symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface) && isForeign(symbol))
      return { type: symbol.name, prefixItems: typeArguments() };
    return this.#structureOf(type);
  }

  #structureOf(type: ts.Type): Shape {
    const { checker } = this;
    const fields = checker.getPropertiesOfType(type).filter((each) => isPublic(each) && !isForeign(each));
    const [index] = checker.getIndexInfosOfType(type);
    return {
      ...objectOf(
        fields.map((field) => [
          // The compiler numbers a symbol's name afresh in each run.
          field.name.replace(/^__@(\w+)@\d+$/, '[$1]'),
          this.of(checker.getTypeOfSymbol(field)),
          !(field.flags & ts.SymbolFlags.Optional),
        ]),
      ),
      additionalProperties: index && this.of(index.type),
      calls: type.getCallSignatures().map((each) => this.#signatureOf(each)),
      constructs: type.getConstructSignatures().map((each) => this.#signatureOf(each)),
      isHandedBack: this.handedBack.has(type) || undefined,
    };
  }

  #signatureOf(signature: ts.Signature): Signature {
    const isRequired = ({ valueDeclaration: node }: ts.Symbol) =>
      !node || !ts.isParameter(node) || !(node.dotDotDotToken || this.checker.isOptionalParameter(node));
    return {
      parameters: signature.parameters.map((each) => this.of(this.checker.getTypeOfSymbol(each))),
      requiredCount: signature.parameters.filter(isRequired).length,
      returns: this.of(signature.getReturnType()),
    };
  }
}
