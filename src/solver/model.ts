// Values that make a problem's assertions true.
import type { Z3_ast, Z3_context, Z3_model } from 'z3-solver';
import { unnamedMember } from '../machine/concrete/universe.js';
import type { Sort, Term } from '../machine/machine.js';
import type { Value } from '../machine/system.js';
import { literal, number, read } from '../machine/terms.js';
import { Encoder } from './encode.js';
import type { Vocabulary } from './vocabulary.js';
import type { Z3 } from './z3.js';

export class Model {
  private readonly z3: Z3;
  private readonly c: Z3_context;
  private readonly encoder: Encoder;
  private readonly names = new Map<Z3_ast, string>();
  private readonly objects = new Map<Sort, Z3_ast[]>();
  private numbers: number[] | undefined;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly model: Z3_model,
  ) {
    [this.z3, this.c] = [vocabulary.context.z3, vocabulary.context.pointer];
    this.encoder = new Encoder(vocabulary, (sort) =>
      this.carrierValues(sort).map((value) => this.encoder.term(literal(value, sort))),
    );
  }

  /** The value of a closed term. A quantifier in it ranges over `members`. */
  value(term: Term): Value {
    return this.decode(this.encoder.term(term));
  }

  /** A sort's values. For a numeric sort, zero and the numbers that occur in the model. */
  members(sort: Sort): Value[] {
    return this.carrierValues(sort).filter((value) => this.value({ kind: 'is', operand: literal(value, sort), sort }));
  }

  private carrierValues(sort: Sort): readonly Value[] {
    const { sorts } = this.vocabulary;
    const root = sorts.root(sort);
    if (root === 'Bool') return [false, true];
    if (!sorts.isNumeric(root)) return this.universe(root).map((object) => this.names.get(object) as string);
    this.numbers ??= [...new Set(this.notableNumbers())].sort((a, b) => a - b);
    return root === 'Int' ? this.numbers.filter(Number.isInteger) : this.numbers;
  }

  private notableNumbers(): number[] {
    const { z3, c, vocabulary } = this;
    const notable = vocabulary.theory.variables.flatMap(({ name, args, sort }) => {
      if (args.length === 0) return vocabulary.sorts.isNumeric(sort) ? [this.encoder.term(read(name))] : [];
      if (!args.some((arg) => vocabulary.sorts.isNumeric(arg))) return [];
      const table = z3.model_get_func_interp(c, this.model, vocabulary.variable(name));
      return Array.from({ length: table ? z3.func_interp_get_num_entries(c, table) : 0 }).flatMap((_, row) => {
        const entry = z3.func_interp_get_entry(c, table as NonNullable<typeof table>, row);
        return args.flatMap((arg, i) => (vocabulary.sorts.isNumeric(arg) ? [z3.func_entry_get_arg(c, entry, i)] : []));
      });
    });
    return [0, ...notable.map((ast) => Number(this.decode(ast)))];
  }

  private evaluate(ast: Z3_ast): Z3_ast {
    return this.z3.model_eval(this.c, this.model, ast, true) as Z3_ast;
  }

  private decode(ast: Z3_ast): Value {
    const { z3, c, vocabulary } = this;
    const [value, sort] = [this.evaluate(ast), z3.get_sort(c, ast)];
    if (sort === vocabulary.carrier('Bool')) return z3.get_bool_value(c, value) === 1;
    const root = [...vocabulary.named.keys()].find((name) => vocabulary.carrier(name) === sort);
    if (root === undefined) return Number.parseFloat(z3.get_numeral_decimal_string(c, value, 15));
    this.universe(root);
    return this.names.get(value) ?? this.nameObject(value, root);
  }

  private universe(root: Sort): Z3_ast[] {
    const { z3, c, model, vocabulary } = this;
    const known = this.objects.get(root);
    if (known) return known;
    const carrier = vocabulary.carrier(root);
    const objects = [...(vocabulary.named.get(root) ?? [])].map(([name, ast]) => {
      const object = this.evaluate(ast);
      this.names.set(object, name);
      return object;
    });
    this.objects.set(root, objects);
    const interpreted = Array.from({ length: z3.model_get_num_sorts(c, model) }, (_, i) =>
      z3.model_get_sort(c, model, i),
    );
    const vector = interpreted.includes(carrier) ? z3.model_get_sort_universe(c, model, carrier) : undefined;
    const others = vector
      ? Array.from({ length: z3.ast_vector_size(c, vector) }, (_, i) => z3.ast_vector_get(c, vector, i))
      : [this.evaluate(z3.mk_fresh_const(c, 'some', carrier))];
    for (const object of others) if (!this.names.has(object)) this.nameObject(object, root);
    return objects;
  }

  /** Names an unnamed object after its narrowest sort, as the concrete evaluator does. */
  private nameObject(object: Z3_ast, root: Sort): string {
    const { z3, c, vocabulary } = this;
    const kind = this.evaluate(vocabulary.kindOf(object, root));
    const narrowest = vocabulary.sorts
      .family(root)
      .find(({ open }, i) => open && z3.is_eq_ast(c, kind, this.encoder.term(number(i))));
    const named = vocabulary.named.get(root) as Map<string, Z3_ast>;
    let index = 0;
    while (named.has(unnamedMember(narrowest?.name ?? root, index))) index++;
    const name = unnamedMember(narrowest?.name ?? root, index);
    named.set(name, object);
    this.names.set(object, name);
    this.objects.get(root)?.push(object);
    return name;
  }
}
