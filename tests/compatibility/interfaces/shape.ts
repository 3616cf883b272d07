/**
 * The part of JSON Schema that the API's documents use. Exported types, commands and settings are put in the same
 * terms, so that one set of rules judges them all.
 */
export interface Shape {
  /** Ends in a key of the definitions. */
  $ref?: string;
  anyOf?: Shape[];
  oneOf?: Shape[];
  /** JSON's types, or the name of a built-in one such as `Promise`. Absent for anything at all. */
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: Shape | boolean;
  propertyNames?: Shape;
  items?: Shape;
  /** A tuple's members, or a built-in type's arguments. */
  prefixItems?: Shape[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  multipleOf?: number;
  pattern?: string;
  format?: string;

  // JSON Schema has no words for these.
  calls?: Signature[];
  constructs?: Signature[];
  /** A program gets such a value from Cardroom and only hands it back, so it may gain what an answer may. */
  isHandedBack?: true;
}

export interface Signature {
  parameters: Shape[];
  requiredCount: number;
  returns: Shape;
}

/** What a program does with a value. `named` is for an exported type by itself, which may be used either way. */
export type Use = 'sent' | 'received' | 'named';

/** Things that a program can name, such as routes. None may go. */
export interface Catalogue {
  entries: Record<string, { use: Use; shape: Shape }>;
  definitions?: Record<string, Shape>;
}

export function objectOf(fields: [name: string, shape: Shape, isRequired: boolean][]): Shape {
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(([name, shape]) => [name, shape])),
    required: fields.filter(([, , isRequired]) => isRequired).map(([name]) => name),
  };
}
