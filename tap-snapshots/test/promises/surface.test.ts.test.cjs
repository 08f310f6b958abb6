/* IMPORTANT
 * This snapshot file is auto-generated, but designed for humans.
 * It should be checked into source control and tracked carefully.
 * Re-generate by setting TAP_SNAPSHOT=1 and running tests.
 * Make sure to inspect the output below.  Do not ignore changes!
 */
'use strict'
exports[`test/promises/surface.test.ts > TAP > commands and flags > must match snapshot 1`] = `
plainspec
plainspec -V, --version
plainspec animate box
plainspec animate --interactive
plainspec animate --out <dir>
plainspec ask document
plainspec ask --domain <file>
plainspec ask --format <format> text|json
plainspec ask --strict
plainspec ask --unsure
plainspec ask --with <command>
plainspec check spec
plainspec check --domain <file>
plainspec check --facts <file>
plainspec check --fairness <kind> weak|strong|none
plainspec check --format <format> text|json
plainspec check --from <notation> english|pspec|asl|box
plainspec check --int-range <a..b>
plainspec check --memory <megabytes>
plainspec check --page <file>
plainspec check --property <text>
plainspec check --scope <n>
plainspec check --set <name=value>
plainspec check --states <n>
plainspec check --timeout <seconds>
plainspec compile path...
plainspec compile --domain <file>
plainspec compile --force
plainspec compile --format <format> text|json|sarif
plainspec compile --jobs <n>
plainspec compile --out <dir>
plainspec compile --shard <i/n>
plainspec compile --strict
plainspec compile --timeout <seconds>
plainspec compile --watch
plainspec diff old new
plainspec diff --domain <file>
plainspec diff --format <format> text|json
plainspec diff --from <notation> english|pspec|asl|box
plainspec diff --int-range <a..b>
plainspec diff --memory <megabytes>
plainspec diff --scope <n>
plainspec diff --set <name=value>
plainspec diff --states <n>
plainspec diff --timeout <seconds>
plainspec explain document ?line
plainspec explain --domain <file>
plainspec explain --format <format> text|json
plainspec explain --plain
plainspec explain --stages
plainspec explain --strict
plainspec export spec
plainspec export --domain <file>
plainspec export --from <notation> english|pspec|asl|box
plainspec export --int-range <a..b>
plainspec export --scope <n>
plainspec export --set <name=value>
plainspec export --to <format> bpmn|mermaid|quint|csv
plainspec lsp
plainspec lsp --domain <file>
plainspec lsp --stdio
plainspec lsp --strict
plainspec ltl
plainspec ltl eval formula trace
plainspec ltl eval --format <format> text|json
plainspec ltl eval --to <form> svg
plainspec ltl test file
plainspec ltl test --format <format> text|json
plainspec ltl pattern ?pattern ?scope
plainspec ltl pattern --as-worded
plainspec ltl pattern --bound <n>
plainspec ltl pattern --format <format> text|json
plainspec ltl pattern --to <form> formula|tests|svg
plainspec ltl pattern -l <proposition>
plainspec ltl pattern -p <proposition>
plainspec ltl pattern -q <proposition>
plainspec ltl pattern -r <proposition>
plainspec ltl pattern -s <proposition>
plainspec ltl pattern -z <proposition>
plainspec ltl from-english text...
plainspec ltl from-english --format <format> text|json
plainspec ltl nusmv trace
plainspec ltl nusmv --formula <formula>
plainspec refine abstract concrete
plainspec refine --action <concrete=abstract>
plainspec refine --call-timeout <seconds>
plainspec refine --domain <file>
plainspec refine --emit-test <file>
plainspec refine --format <format> text|json
plainspec refine --from <notation> english|pspec|asl|box
plainspec refine --hide <name>
plainspec refine --ignore <method>
plainspec refine --int-range <a..b>
plainspec refine --map <rule>
plainspec refine --out <dir>
plainspec refine --progress
plainspec refine --repair-with <command>
plainspec refine --rounds <n>
plainspec refine --samples <n>
plainspec refine --scope <n>
plainspec refine --seed <n>
plainspec refine --set <name=value>
plainspec refine --states <n>
plainspec refine --steps <n>
plainspec refine --throws-refuse
plainspec refine --timeout <seconds>
plainspec run spec
plainspec run --domain <file>
plainspec run --facts <file>
plainspec run --format <format> text|json
plainspec run --from <notation> english|pspec|asl|box
plainspec run --int-range <a..b>
plainspec run --interactive
plainspec run --page <file>
plainspec run --samples <n>
plainspec run --scope <n>
plainspec run --seed <n>
plainspec run --set <name=value>
plainspec run --steps <n>
plainspec symbolic spec
plainspec symbolic --domain <file>
plainspec symbolic --effort <steps>
plainspec symbolic --facts <file>
plainspec symbolic --format <format> text|json
plainspec symbolic --from <notation> english|pspec|asl|box
plainspec symbolic --initial
plainspec symbolic --int-range <a..b>
plainspec symbolic --page <file>
plainspec symbolic --prove
plainspec symbolic --result <predicate>
plainspec symbolic --scope <n>
plainspec symbolic --script <file>
plainspec symbolic --sequence <transitions>
plainspec symbolic --set <name=value>
plainspec symbolic --start <predicate>
`

exports[`test/promises/surface.test.ts > TAP > exported functions and types > must match snapshot 1`] = `
compile: (source: string | Uint8Array, options?: Options) => Promise<Result>
export declare class InputError extends Error {
    readonly place?: {
        readonly text: string;
        readonly span: Span;
    } | undefined;
    readonly hint?: string | undefined;
    readonly name = "InputError";
    constructor(message: string, place?: {
        readonly text: string;
        readonly span: Span;
    } | undefined, hint?: string | undefined);
}
export interface BoundsOptions {
    readonly set?: Readonly<Record<string, string | number | boolean>>;
    readonly scope?: number;
    readonly intRange?: readonly [
        low: number,
        high: number
    ];
    readonly facts?: string;
}
export interface Change {
    readonly kind: 'step' | 'condition' | 'rule' | 'declaration' | 'unread';
    readonly change: 'added' | 'removed' | 'changed' | 'moved';
    readonly old?: Excerpt;
    readonly new?: Excerpt;
}
export interface CheckOptions extends BoundsOptions, LimitOptions {
    readonly properties?: readonly string[];
    readonly fairness?: 'weak' | 'strong' | 'none';
}
export interface Decision {
    readonly kind: 'pronoun' | 'typed' | 'description' | 'omitted' | 'conversion';
    readonly span: Span;
    readonly status: 'only' | 'forced' | 'preferred' | 'any' | 'answered';
    readonly candidates: readonly {
        readonly thing: string;
        readonly verdict: 'chosen' | 'rejected' | 'possible' | 'implausible';
        readonly reason: string;
        readonly rule?: string;
        readonly at?: Span;
    }[];
}
export interface DiffOptions extends BoundsOptions, LimitOptions {
}
export interface DiffVerdict extends Verdict {
    readonly only?: 'old' | 'new';
}
export interface Differences extends Verdicts {
    readonly verdicts: readonly DiffVerdict[];
    readonly changes: readonly Change[];
}
export interface Excerpt {
    readonly sentence: string;
    readonly spec: string;
    readonly span: Span;
}
export interface Finding {
    readonly code: string;
    readonly severity: Severity;
    readonly message: string;
    readonly span: Span;
    readonly label?: string;
    readonly related?: readonly {
        readonly span: Span;
        readonly message: string;
    }[];
    readonly hint?: string;
}
export interface LimitOptions {
    readonly states?: number;
    readonly timeout?: number;
    readonly memory?: number;
}
export interface Options {
    readonly name?: string;
    readonly domains?: readonly string[];
    readonly answers?: readonly Answer[];
    readonly strict?: boolean;
}
export interface ProveOptions extends BoundsOptions {
    readonly effort?: number;
}
export interface RefineOptions extends RunOptions, Omit<LimitOptions, 'memory'> {
    readonly map?: readonly string[];
    readonly action?: Readonly<Record<string, string>>;
    readonly hide?: readonly string[];
    readonly progress?: boolean;
}
export interface Result {
    readonly format: 1;
    readonly text: string;
    readonly sentences: readonly SentenceResult[];
    readonly things: readonly Thing[];
    readonly steps: readonly Step[];
    readonly rules: readonly StatedRule[];
    readonly decisions: readonly Decision[];
    readonly findings: readonly Finding[];
    readonly corrections?: readonly ({
        readonly span: Span;
    } & Reading)[];
}
export interface RunOptions extends BoundsOptions {
    readonly seed?: number;
    readonly samples?: number;
    readonly steps?: number;
}
export interface SentenceResult {
    readonly span: Span;
    readonly use: SentenceUse;
    readonly sure: boolean;
    readonly reason?: string;
    readonly runnerUp?: SentenceUse;
    readonly requirement?: string;
}
export interface Span {
    readonly start: number;
    readonly end: number;
}
export interface Specification {
    readonly result: Result | undefined;
    readonly pspec: string | undefined;
    check(options?: CheckOptions): Promise<Verdicts>;
    run(options?: RunOptions): Promise<Verdicts>;
    prove(options?: ProveOptions): Promise<Verdicts>;
    refine(concrete: Specification, options?: RefineOptions): Promise<Verdicts>;
    diff(other: Specification, options?: DiffOptions): Promise<Differences>;
    export(format: 'bpmn' | 'mermaid' | 'quint' | 'csv', options?: BoundsOptions): Promise<string>;
}
export interface StatedRule {
    readonly span: Span;
    readonly verb?: Span;
    readonly force?: 'must' | 'should' | 'never';
    readonly args?: Step['args'];
    readonly guards?: readonly Span[];
}
export interface Step {
    readonly id: string;
    readonly action: string;
    readonly verb: Span;
    readonly args: readonly {
        readonly role: string;
        readonly thing: string;
        readonly span: Span | null;
    }[];
    readonly force: 'must' | 'may' | 'should';
    readonly guards: readonly Span[];
    readonly next: readonly string[];
}
export interface Thing {
    readonly id: string;
    readonly name: string;
    readonly type: string;
    readonly mentions: readonly Span[];
}
export interface Verdict {
    readonly name: string;
    readonly verdict: 'holds' | 'fails' | 'vacuous' | 'unknown';
    readonly basis: string;
    readonly trace?: readonly TraceStep[];
    readonly initial?: Observation;
    readonly units?: Readonly<Record<string, string>>;
    readonly loop?: number;
    readonly stuck?: true;
    readonly reasons?: readonly Violation[];
    readonly sentence?: string;
    readonly reading?: string;
    readonly formula?: string;
    readonly classification?: 'valid' | 'satisfiable' | 'unsatisfiable';
}
export interface Verdicts {
    readonly format: 1;
    readonly verdicts: readonly Verdict[];
}
export type Answer = Meaning | Acceptance | Correction;
open: (source: string | Uint8Array, options?: Options) => Promise<Specification>
specify: (source: string | Uint8Array, options?: Options) => Promise<string>
`
