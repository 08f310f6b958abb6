// The syntax of .pspec files. `npm run grammar` turns it into a parser; parse.ts supplies `options`.
// A rule with a quoted name stands for all that it holds in an error message. One named "-" is left out of it.

{
  let depth = 0;
  const here = () => ({ start: range().start, end: range().end });
  const node = (kind, fields) => ({ kind, ...fields, span: here() });
  const optional = (key, value) => (value === null || value === undefined ? {} : { [key]: value });
  // No two statements start at one place, so the place serves as the id.
  const step = (kind, notes, fields) =>
    node(kind, { id: offset(), comments: [], annotations: notes.filter((note) => !note.unread), ...doubts(notes), ...fields });
  const doubts = (notes) => {
    const unread = notes.flatMap((note) => note.unread ?? []);
    return unread.length > 0 ? { unread } : {};
  };
  const flag = (key, mark) => (mark === null ? {} : { [key]: true });
  const application = (head, args) => node('apply', { name: head.name, at: head.span, args });
  const binary = (left, operator, right) =>
    ({ kind: 'binary', operator, left, right, span: { start: left.span.start, end: right.span.end } });
  const leftward = (first, rest) => rest.reduce((left, [operator, right]) => binary(left, operator, right), first);
  const rightward = (first, rest) =>
    rest.reduceRight(
      (right, [operator], i) => binary(i === 0 ? first : rest[i - 1][1], operator, right),
      rest.at(-1)?.[1] ?? first,
    );
  // A block with nothing at all in it has no parts; `nothing` makes an empty one.
  const parts = (bodies) => (bodies.length === 1 && bodies[0].length === 0 ? [] : bodies.map((body) => body.flat()));
}

Program = declarations:(comments:Gap declaration:Declaration LineEnd { return { ...declaration, comments }; })* Gap Finish
  { return { declarations }; }

Formula = Gap @Expression Gap Finish

// Declarations

Declaration = DeclarationStart @(
    Enumeration / Type / Object / Constant / Relation / Derive / Constraint / Initially / Routine / Procedure / Action / Demon
  / Input / Rule / Final / Reaction)

DeclarationStart "a declaration (such as `type`, `relation`, `routine` or `procedure`)" = 
  &(Declarer / ("whenever" / "input" / "rule" / "final" / "on") W)

Declarer = ("type" / "object" / "constant" / "relation" / "derive" / "constraint" / "property" / "initially" / "routine"
  / "procedure" / "action") W

Enumeration = "type" _ name:TypeName _ "=" Gap values:Name|1.., Gap "|" Gap| { return node('enumeration', { name, values }); }

Type = "type" _ names:TypeName|1.., Comma|
    parent:(_ "is" W _ @TypeName)? whole:(_ "part" S "of" S @TypeName)? words:(Gap @Words)*
  { return node('type', { names, ...optional('parent', parent), ...optional('whole', whole), words: words.flat() }); }

Words = "words" W _ @Phrase|1.., Comma|

Phrase "a word" = $([^,#" \t\r\n]+)|1.., [ \t]+| / String

Object = "object" _ names:Name|1.., Comma| _ ":" _ type:TypeName only:(S "only" W)?
  { return node('object', { names, type, ...flag('only', only) }); }

Constant = "constant" _ name:Name _ ":" _ type:TypeName value:(_ "=" Gap @Expression)?
  { return node('constant', { name, type, ...optional('value', value) }); }

Relation = "relation" _ name:Name types:(_ "(" Gap @TypeName|.., Comma| Gap ")")? single:(_ "single" W)?
  { return node('relation', { name, types: types ?? [], single: single !== null }); }

Input = "input" S relation:Relation fixed:(S "fixed" W)?
  { return { ...relation, input: fixed === null ? 'changing' : 'fixed', span: here() }; }

Derive = "derive" _ head:Head Gap "if" W Gap condition:Expression { return node('derive', { head, condition }); }

Head = head:Reference args:Arguments? { return application(head, args ?? []); }

Constraint = kind:("constraint" / "property") _ name:Name? _ ":" Gap formula:Expression notes:Doubts
  { return node(kind, { ...optional('name', name), formula, ...doubts(notes) }); }

Rule = "rule" W _ name:Name? _ ":" Gap rule:(Prohibition / Duty / UnknownRule) notes:Doubts
  { return { ...rule, ...optional('name', name), ...doubts(notes), span: here() }; }

Prohibition = "never" S event:Invocation condition:(Gap "when" W Gap @Expression)?
  { return { kind: 'prohibition', event, ...optional('condition', condition) }; }

Duty = trigger:("after" S @Expression Gap)? force:("must" / "should") S event:Invocation within:Within?
  { return { kind: 'duty', force, ...optional('trigger', trigger), event, ...optional('within', within) }; }

UnknownRule = "unknown" S text:String { return { kind: 'unknown-rule', text }; }

Final = "final" W Gap pattern:Expression { return node('final', { pattern }); }

Reaction = "on" W _ pattern:Expression guard:(Gap "while" W Gap @Expression)? Gap "do" W notes:Annotations body:Body End
  { return step('whenever', notes, { pattern, reaction: true, ...optional('guard', guard), body }); }

Initially = "initially" Gap pattern:Expression { return node('initially', { pattern }); }

Routine = "routine" _ name:Name parameters:Parameters clauses:(Gap @Clause)* {
  const all = (key) => clauses.filter(([word]) => word === key).flatMap(([, value]) => value);
  const condition = (key) => {
    const [first, ...rest] = all(key);
    return optional(key, leftward(first, rest.map((next) => ['and', next])));
  };
  return node('routine', {
    name, parameters, words: all('words'),
    ...condition('requires'), ...condition('presumes'), ...condition('ensures'), ...condition('suggests'),
    creates: all('creates'), destroys: all('destroys'), repeatable: all('repeatable').length > 0,
  });
}

Clause
  = words:Words { return ['words', words]; }
  / @("requires" / "presumes" / "ensures" / "suggests") W _ @Expression
  / @("creates" / "destroys") W _ @Name|1.., Comma|
  / "repeatable" W { return ['repeatable', true]; }

Parameters = parameters:(_ "(" Gap @Parameter|.., Comma| Gap ")")? { return parameters ?? []; }

Parameter = name:Name mark:"?"? _ ":" _ type:TypeName { return { name, type, optional: mark !== null, span: here() }; }

Procedure = "procedure" _ name:Name parameters:Parameters onCall:(_ "on" S "call" W)? body:Body End
  { return node('procedure', { name, parameters, onCall: onCall !== null, body }); }

Action = "action" _ name:Name parameters:Parameters guard:(Gap "when" W Gap @Expression)? Gap "do" W body:Body End
  { return node('action', { name, parameters, ...optional('guard', guard), body }); }

// Statements. A keyword with a parenthesis directly after it is a call of that verb.

Body = steps:Steps { return steps.flat(); }

Steps = Remark Enter @Step* Leave

Step = comments:Gap StepStart step:(Label / @(Marked / Statement) StepEnd) { return step ? [{ ...step, comments }] : []; }

StepStart "a step" = !Closer !(Declarer ![(:]) &Word

StepEnd = _ (";" / &Closer) / LineEnd

Closer "-" = "end" K / ("else" / "when" / "until" / "and" / "or") W

End = Gap "end" K

Label = label:Name ":" annotations:Annotations { return step('label', annotations, { label }); }

Marked = force:Force !("whenever" W) statement:Statement { return statement && { ...statement, force }; }

Force "-" = @("may" / "should") S StepStart

Statement
  = If / Demon / Case / Choose / Parallel / ForAll / Repeat / Atomic / Await
  / Waits duration:Duration notes:Annotations { return step('wait', notes, { duration }); }
  / name:Let value:Expression notes:Annotations { return step('let', notes, { name, value }); }
  / kind:("find" / "expect" / "assert" / "delete") K _ pattern:Expression notes:Annotations
    { return step(kind, notes, { pattern }); }
  / "create" K _ object:Placemarker notes:Annotations { return step('create', notes, { object }); }
  / "destroy" K _ object:Expression notes:Annotations { return step('destroy', notes, { object }); }
  / "set" K _ target:(Application / Reference) _ "=" Gap value:Expression notes:Annotations
    { return step('set', notes, { target, value }); }
  / "resume" K _ "at" W _ label:Name notes:Annotations { return step('resume', notes, { label }); }
  / "stop" K notes:Annotations { return step('stop', notes, {}); }
  / "unknown" K _ text:String mentions:(_ "about" W _ @Expression|1.., Comma|)? notes:Annotations
    { return step('unknown', notes, { text, mentions: mentions ?? [] }); }
  / "nothing" K { return null; }
  / Call

Waits "-" = "wait" S

Let "-" = "let" S @Name _ "=" Gap

// An `else` belongs to the wait only if it stands on the same line.
Await = "await" K _ pattern:Expression within:Within? notes:Annotations
    otherwise:(&{ return within !== null; } _ "else" W @Body End)?
  { return step('await', notes, { pattern, ...optional('within', within), ...optional('otherwise', otherwise) }); }

Atomic = Atomically notes:Annotations body:Body End { return step('atomic', notes, { body }); }

Atomically "-" = &{ return options.atomicBlocks; } "atomic" K

Within = WithinWord @Quantity

WithinWord "-" = S "within" S

Duration "a length of time"
  = "up" S "to" S most:Quantity { return { most }; }
  / "at" S "least" S least:Quantity { return { least }; }
  / "some" S "time" W { return {}; }
  / least:Quantity most:(S "to" S @Quantity)? { return { least, most: most ?? least }; }

Quantity "a number and its unit" = value:Number unit:Unit { return { value, unit }; }

// Any word is a unit, but for those that can follow an expression on its line.
Unit "-" = S !(("do" / "end" / "in" / "to" / "since" / "within" / "while" / "must" / "should" / "words" / "requires"
  / "presumes" / "ensures" / "suggests" / "creates" / "destroys" / "repeatable") W) @Name ![(:]

Annotations = (_ At _ @(String / Unread))*

Doubts = (_ At _ @Unread)*

Unread = UnreadWord words:String { return { unread: [words] }; }

UnreadWord "-" = "unread" S

At "-" = "@"

If = first:Branch rest:(comments:Gap "else" S branch:Branch { return { ...branch, comments }; })*
    last:(Gap "else" W !(_ "if" W) @Body)? End {
  const { end } = range();
  const nest = (otherwise, branch) => [{ ...branch, otherwise, span: { start: branch.span.start, end } }];
  return [first, ...rest].reduceRight(nest, last ?? [])[0];
}

Branch = "if" W _ condition:Expression Gap "then" W notes:Annotations body:Body
  { return step('if', notes, { condition, body }); }

Demon = "whenever" W _ pattern:Expression Gap "do" W notes:Annotations body:Body End
  { return step('whenever', notes, { pattern, body }); }

ForAll = "for" K _ "all" W _ pattern:Expression parallel:InParallel? Gap "do" W notes:Annotations body:Body End
  { return step('for-all', notes, { pattern, body, ...flag('parallel', parallel) }); }

InParallel "-" = S "in" S "parallel" W

Case = "case" K _ subject:Expression notes:Annotations Remark arms:Arm* otherwise:(Gap "else" W @Body)? End
  { return step('case', notes, { subject, arms, otherwise: otherwise ?? [] }); }

Arm = comments:Gap "when" W _ condition:Expression Gap "then" W body:Body { return { comments, condition, body }; }

Choose = "choose" K actor:(_ "by" K _ @Expression)? notes:Annotations bodies:Steps|1.., Gap "or" W| End
  { return step('choose', notes, { ...optional('actor', actor), options: parts(bodies) }); }

Parallel = "parallel" K notes:Annotations bodies:Steps|1.., Gap "and" W| End
  { return step('parallel', notes, { branches: parts(bodies) }); }

Repeat = "repeat" K notes:Annotations body:Body Gap "until" W _ until:Expression
  { return step('repeat', notes, { body, until }); }

// A broken block must not be read again as a call of its first word: that would take exponential time.
Call = !Opener !Atomically invocation:Invocation again:(_ Again)? takes:(Takes @Duration)? notes:Annotations
  { return step('call', notes, { ...invocation, again: again !== null, ...optional('takes', takes) }); }

Invocation = verb:Reference given:("(" Gap @Argument|.., Comma| Gap ")")? {
  const all = given ?? [];
  return { name: verb.name, at: verb.span, args: all.filter((one) => one.kind), extras: all.filter((one) => !one.kind) };
}

Takes "-" = S "takes" S

Opener = ("case" / "choose" / "parallel" / "repeat" / "for" / "find" / "await" / "expect" / "assert" / "delete"
  / "create" / "destroy" / "set" / "resume" / "unknown") K

Again "-" = "again" W

Argument = word:Preposition value:Expression { return { word, value }; } / Expression

Preposition "-" = !(("not" / "count") W) @Word S !(Infix / [,):#\r\n])

Infix = ("and" / "or" / "implies" / "iff" / "until" / "unless" / "is") W / [=!<>+*/] / "-" ![0-9]

// Expressions, the loosest first

Expression = Enter @Equivalence Leave / Leave Never

Equivalence = first:Implication rest:(@Iff @Implication)* { return leftward(first, rest); }
Implication = first:Disjunction rest:(@Implies @Disjunction)* { return rightward(first, rest); }
Disjunction = first:Conjunction rest:(@Or @Conjunction)* { return leftward(first, rest); }
Conjunction = first:Waiting rest:(@And @Waiting)* { return leftward(first, rest); }
Waiting = first:Prefixed rest:(@Until @Prefixed)* { return rightward(first, rest); }

// A line may break before a connective or after it. One that is alone on its line divides a block.
Iff "-" = _ @"iff" W Gap / Gap @"iff" W _
Implies "-" = _ @"implies" W Gap / Gap @"implies" W _
Or "-" = _ @"or" W Gap / Gap @"or" W _ !LineEnd
And "-" = _ @"and" W Gap / Gap @"and" W _ !LineEnd
Until "-" = _ @("until" / "unless" / "since") W Gap

Prefixed = operator:Prefix operand:(Enter @Prefixed Leave / Leave Never) { return node('unary', { operator, operand }); }
  / Comparison

Prefix "-" = @("not" / "always" / "eventually" / "next") W _

Comparison = left:Sum rest:(type:(Is @TypeName) { return { type }; } / operator:Comparer right:Sum { return { operator, right }; })? {
  if (rest === null) return left;
  return rest.type ? node('is', { subject: left, type: rest.type }) : binary(left, rest.operator, rest.right);
}

Is "-" = _ "is" W _
Comparer "-" = _ @("!=" / "<=" / ">=" / "=" / "<" / ">") Gap

Sum = first:Product rest:(@Adder @Product)* { return leftward(first, rest); }
Product = first:Term rest:(@Multiplier @Term)* { return leftward(first, rest); }
Adder "-" = _ @[+-] Gap
Multiplier "-" = _ @[*/] Gap

Term = Count / Past / Quantified / Opaque / Named / ValueStart @(
    value:Number unit:Unit? { return node('literal', { value, ...optional('unit', unit) }); }
  / value:(String / Boolean) { return node('literal', { value }); }
  / "-" _ operand:(Enter @Term Leave / Leave Never) { return node('unary', { operator: '-', operand }); }
  / "_" W { return node('anything', {}); }
  / "[" Gap members:Expression|.., Comma| Gap "]" { return node('group', { members }); }
  / Parenthesised)

ValueStart "a value" = &([0-9"([_-] / Boolean)

Count = Counter pattern:(Parenthesised / Application) { return node('count', { pattern }); }

Counter "-" = "count" S &("(" / Name "(")

Past = operator:PastWord operand:(Parenthesised / Application) { return node('unary', { operator, operand }); }

PastWord "-" = @("ever" / "being" / "times" / "elapsed") S !(Infix / "since" W / "do" W) &("(" / Name "(")

Quantified = kind:Quantifier binder:Placemarker _ body:Parenthesised { return node(kind, { binder, body }); }

Quantifier "-" = @("every" / "some") S &(Placemarker _ "(")

Opaque = OpaqueWord text:String { return node('opaque', { text }); }

OpaqueWord "-" = "unknown" S &'"'

Named = head:Reference rest:(&"(" @Arguments / &":" @Typed / ![(:]) {
  if (rest === undefined) return head;
  return Array.isArray(rest) ? application(head, rest) : node('placemarker', { name: head.name, type: rest });
}

Parenthesised = "(" Gap inner:Expression Gap ")" { return { ...inner, span: here() }; }

Application = head:Reference args:Arguments { return application(head, args); }

Arguments = "(" Gap @Expression|.., Comma| Gap ")"

Placemarker = name:Name type:Typed { return node('placemarker', { name, type }); }

Typed = ":" _ @TypeName

Reference = name:Name { return node('name', { name }); }

// Tokens

Name "a name" = @word:Word &{ return word !== '_' && !options.reserved.has(word); }

TypeName "a type" = Name

// ASCII comes first only for speed.
Word = $(([a-zA-Z_] / ![\x00-\x7f] [\p{L}]) [a-zA-Z0-9_]* (Foreign [a-zA-Z0-9_]*)*)

Foreign = ![\x00-\x7f] [\p{L}\p{M}\p{N}]

Boolean "-" = word:("true" / "false") W { return word === 'true'; }

Number "-" = "-"? [0-9]+ ("." [0-9]+)? ("e"i [+-]? [0-9]+)? {
  const value = Number(text());
  return Number.isFinite(value) ? value : error('this number is too large');
}

String "a text in double quotes" = '"' ([^"\\\r\n]+ / "\\" [^\r\n])* closed:'"'? {
  if (closed === null) error('this text has no closing quote on its line');
  try {
    return JSON.parse(text().replaceAll('\t', '\\t'));
  } catch {
    error('this text has a bad escape; a backslash is written as two');
  }
}

/** The end of a word. */
W = !([a-zA-Z0-9_] / Foreign)

/** The end of a keyword that could also be a verb or a label. */
K = W ![(:]

Comma = _ "," Gap

_ "-" = [ \t\u00a0]*

S "-" = [ \t\u00a0]+

Comment = "#" " "? @$[^\r\n]*

/** A comment at the end of a line of code belongs to nothing. */
Remark "-" = (_ Comment)?

LineEnd "the end of the line" = Remark _ &([\r\n] / !.)

Gap "-" = Blank @(@Comment Blank)*

Blank = [ \t\r\n\u00a0\ufeff]*

Finish "-" = !.

Enter = &{ return ++depth <= options.nesting || options.tooDeep(range().end); }

Leave = &{ depth--; return true; }

Never = &{ return false; }
