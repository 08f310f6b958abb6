// The syntax of Aslan. `npm run grammar` turns this into a parser; parse.ts supplies `options`.
// The operators may also be spelled as in `.pspec`, so that a requirement on any specification is written in this one
// grammar. A rule that is sure of what must follow ends in a choice that throws the error.

{
  const { errors, start, sections, longestChain } = options;
  // Only in capitals are these never names, so that a tank may have a `level` and a door an `exit`.
  const RESERVED = [...sections, ...'SPECIFICATION LEVEL END ENTRY EXCEPT EXIT IS TYPEDEF BECOMES THEN ELSE FI'.split(' ')];
  const isHeading = (word) => word === 'END' || sections.includes(word);
  const here = () => ({ start: start + range().start, end: start + range().end });
  const node = (kind, fields) => ({ kind, ...fields, span: here() });
  const binary = (left, operator, right) =>
    ({ kind: 'binary', operator, left, right, span: { start: left.span.start, end: right.span.end } });
  const joined = (kind, operands) => (operands.length === 1 ? operands[0] : node(kind, { operands }));

  function chain(first, rest) {
    const excess = rest[longestChain]?.[1];
    if (excess)
      errors.fail(`this chain has more operators than the limit of ${longestChain}`, excess.span, 'split it into smaller parts.');
    return rest.reduce((left, [operator, right]) => binary(left, operator, right), first);
  }

  const missing = (what, next, hint) =>
    errors.expected(what, next, /^['’′]$/.test(next.text) ? "a prime goes straight after a variable's name, as in f'(x)." : hint);
}

// Where parsing starts

Specification
  = _ ("SPECIFICATION"i W / next:Next { missing('`SPECIFICATION`', next, 'an Aslan file begins with SPECIFICATION and its name.'); })
    _ name:(Word / next:Next { missing('the name of the specification', next); })
    level:(_ "LEVEL"i W _ @(Word / next:Next { missing('the name of the level', next); }))?
    parts:(!Finish _ !(("END"i / "LEVEL"i) W) @Section)*
    ends:(_ @Ending)*
    next:Next Blank*
  {
    const isOwn = ({ text }) => [name, level].some((one) => one?.text.toUpperCase() === text.toUpperCase());
    const stranger = ends.find((end) => end && !isOwn(end));
    if (stranger) errors.fail(`\`${stranger.text}\` is the name of neither the specification nor its level`, stranger.span);
    if (/^level$/i.test(next.text))
      errors.fail('this is a second level', next.span, 'put each level in a file of its own, and compare them with `plainspec refine`.');
    // A file that stops short of its END may have been cut off, and a proof of half a specification would mislead.
    if (next.text || ends.length === 0) missing('`END`', next, `a specification closes with END ${name.text}.`);
    return parts;
  }

Ending = "END"i W @(_ @Word)?

Predicate = _ @Expression End

Assertion = _ left:Expression right:(_ "REDUCES"i W _ ("TO"i W / next:Next { missing('`TO`', next); }) _ @Expression)? End
  { return [left, right ?? undefined]; }

Sequence = Separators @(!Finish _ @Call Separators)* Finish
Separators = (_ [;,])*
Call = Application / next:Token { missing('the name of a transition', next); }

End = Finish / next:Next { missing('an operator', next); }

// Sections. Each gives its share of the specification.

Section
  = "TRANSITION"i W _ transition:Transition { return { transitions: [transition] }; }
  / "TYPE"i W types:(!AtSection _ @Type)|.., _ ","| EndOfList { return { types }; }
  / "CONSTANT"i W all:Variables { return { variables: all.map((one) => ({ ...one, role: 'constant' })) }; }
  / "VARIABLE"i W all:Variables { return { variables: all.map((one) => ({ ...one, role: 'state' })) }; }
  / field:PredicateHeading W predicate:(!AtSection _ @Expression)? { return predicate ? { [field]: [predicate] } : {}; }
  / next:Token { missing('an operator, a section or END', next, `the sections are ${sections.join(', ')}.`); }

PredicateHeading
  = "AXIOM"i { return 'axioms'; }
  / "INITIAL"i { return 'initial'; }
  / "INVARIANT"i { return 'invariants'; }
  / "CONSTRAINT"i { return 'constraints'; }

// In capitals a heading is no name, so the section before it is empty.
AtSection = Finish / _ word:$Spelling &{ return isHeading(word); }

// A comma after the last declaration does no harm.
EndOfList
  = _ ","
  / &(Finish / _ word:$Spelling &{ return isHeading(word.toUpperCase()); })
  / next:Next { missing('`,` or a new section', next, 'declarations are separated by commas.'); }

Type = name:(Word / next:Next { missing('the name of a type', next); }) definition:(_ "IS"i W _ @Definition)?
  { return { name, ...(definition ?? { kind: 'unspecified' }) }; }

Definition
  = "(" members:(!(_ ")") _ @Name|1.., _ "," _|)? Close { return { kind: 'enumeration', members: members ?? [] }; }
  / "TYPEDEF"i W _ name:Name _ (":" / next:Next { missing('`:`', next); }) _ type:TypeName _ predicate:Body
    { return { kind: 'typedef', binder: { name, type }, predicate }; }
  / type:Word { return { kind: 'alias', type }; }
  / next:Next { missing('TYPEDEF, a type or a list of values', next); }

Variables = groups:(!AtSection _ @VariableGroup)|.., _ ","| EndOfList { return groups.flat(); }

// `a, f(card): INTEGER`
VariableGroup = heads:VariableHead|1.., _ "," _|
    _ (":" / next:Next { missing('`:`', next, 'a name is given its type as in active: BOOLEAN.'); }) _ type:TypeName
  { return heads.map((head) => ({ ...head, type })); }

VariableHead = name:Name args:(_ "(" @(!(_ ")") _ @TypeName|1.., _ "," _|)? Close)? { return { name, args: args ?? [] }; }

Transition = name:(Word / next:Next { missing('the name of the transition', next); })
    parameters:(_ "(" @(!(_ ")") _ @TypedNames)? Close)? first:(_ @FirstCase)? others:(_ @Exception)*
  { return { name, parameters: parameters ?? [], cases: [first ?? { span: name.span }, ...others] }; }

FirstCase
  = "ENTRY"i W entry:Condition exit:(_ @Exit)? { return { entry, exit: exit ?? undefined, span: here() }; }
  / exit:Exit { return { exit, span: here() }; }

Exception = "EXCEPT"i W entry:Condition exit:(_ @Exit)? { return { entry, exit: exit ?? undefined, span: here() }; }
Exit = "EXIT"i W @Condition
Condition = &(AtSection / _ ("EXIT" / "EXCEPT") W) / _ @Expression

// `a, b: card, n: INTEGER`
TypedNames = groups:TypedGroup|1.., _ "," _| { return groups.flat(); }

TypedGroup = names:Name|1.., _ "," _|
    _ (":" / next:Next { missing('`:`', next, 'a name is given its type as in c: card.'); }) _ type:TypeName
  { return names.map((name) => ({ name, type })); }

// Expressions, from the loosest operator to the tightest

Expression = left:Equivalence right:(_ ("->" / "→" / "IMPLIES"i W) @Inner)?
  { return right ? binary(left, 'implies', right) : left; }

Inner = _ Enter @Expression Leave

Equivalence = first:Disjunction rest:(_ @Iff _ @Disjunction)* { return chain(first, rest); }
Iff = ("<->" / "↔" / "IFF"i W) { return 'iff'; }

Disjunction = operands:Conjunction|1.., _ ("||" / [|∨] / "OR"i W) _| { return joined('or', operands); }

Conjunction = operands:Comparison|1.., _ ("&&" / [&∧] / "AND"i W) _| { return joined('and', operands); }

Comparison = left:Sum rest:(
    _ "IS"i W _ type:TypeName { return { kind: 'is', operand: left, type }; }
  / _ "BECOMES"i W
    &{ return left.kind === 'application' || errors.fail('only a variable can stand before BECOMES', left.span); }
    _ Enter value:Comparison Leave { return { kind: 'becomes', target: left, value }; }
  / _ operator:Comparator _ right:Sum
    (_ &Comparator next:Next { missing('the end of the comparison', next, 'write a < b < c as a < b & b < c.'); })?
    { return { kind: 'binary', operator, left, right }; }
  )? { return rest ? { ...rest, span: here() } : left; }

Comparator
  = ([~!] "=" / "≠") { return '!='; }
  / ("<=" / "≤") { return '<='; }
  / (">=" / "≥") { return '>='; }
  / !"<->" @[<=>]

Sum = first:Product rest:(_ @("+" / Minus) _ @Product)* { return chain(first, rest); }
Minus = !"->" [-−–] { return '-'; }

Product = first:Primary rest:(_ @Multiplier _ @Primary)* { return chain(first, rest); }
Multiplier = [*/] / word:("DIV"i / "MOD"i) W { return word.toLowerCase(); }

Primary
  = Digits {
      if (Number(text()) > Number.MAX_SAFE_INTEGER)
        errors.fail(`this number is above the limit of ${Number.MAX_SAFE_INTEGER}`, here());
      return node('literal', { value: Number(text()) });
    }
  / value:String { return node('literal', { value }); }
  / word:("TRUE"i / "FALSE"i) W { return node('literal', { value: word.toUpperCase() === 'TRUE' }); }
  / ([~!] !"=" / "¬" / "NOT"i W) _ Enter operand:Comparison Leave { return node('not', { operand }); }
  / Minus _ Enter operand:Primary Leave { return node('minus', { operand }); }
  / inner:Parenthesised { return { ...inner, span: here() }; }
  / Conditional
  / "NOCHANGE"i W targets:(_ "(" @(!(_ ")") _ @Variable|1.., _ "," _|)? Close)?
    { return node('nochange', { targets: targets ?? [] }); }
  / kind:Quantifier _ binders:TypedNames _ body:Body { return node(kind, { binders, body }); }
  / "COUNT"i W _ &(Spelling "(") body:Variable { return node('count', { binders: [], body }); }
  / Application
  / next:Next { missing('an expression', next); }

Quantifier
  = ("FORALL"i W / "∀") { return 'forall'; }
  / ("EXISTS"i W / "∃") { return 'exists'; }
  / "COUNT"i W &(_ Spelling _ [:,]) { return 'count'; }

Body = Parenthesised / next:Next { missing('`(`', next); }
Parenthesised = "(" @Inner _ (")" / next:Next { missing('an operator or `)`', next); })

Conditional = "IF"i W condition:Inner _ ("THEN"i W / next:Next { missing('`THEN`', next); }) body:Inner
    otherwise:(_ "ELSE"i W @Inner)?
    _ ("FI"i W / next:Next { missing('`FI`', next, 'each IF is closed with a FI of its own.'); })
  { return node('if', { condition, body, otherwise: otherwise ?? undefined }); }

Application = name:Word prime:(_ ['’′])? args:(_ "(" @(!(_ ")") @Inner|1.., _ ","|)? Close)?
  { return node('application', { name, primed: prime !== null, args: args ?? [] }); }

Variable = Application / next:Next { missing('a name', next); }

Close = _ (")" / next:Next { missing('`,` or `)`', next); })

Enter = &(next:Next { errors.enter(next); })
Leave = "" { errors.leave(); }

// Words and space

Name = Word / next:Next { missing('a name', next); }
TypeName = Word / next:Next { missing('a type', next); }
Word = text:$Spelling !{ return RESERVED.includes(text); } { return { text, span: here() }; }
Spelling = [\p{L}_]u Letter* Suffix?
Letter = [\p{L}\p{M}\p{N}_]u
Suffix = "$" [0-9_]+
// The end of a keyword.
W = !(Letter / Suffix)

Digits = [0-9]+ ("." [0-9]+)?
String = '"' @$[^"\r\n]* '"'

// Whatever comes next, for a message. At the end it is empty.
Next = _ @Token / "" { return { text: '', span: here() }; }
Token = !Blank (Spelling / Digits / String / "<->" / "->" / [~!<>] "=" / "&&" / "||" / [^]u)
  { return { text: text(), span: here() }; }

// It leaves the space after the last token, so that a message about the end points just after that token.
_ = (Blank+ &.)?
Finish = Blank* !.
Blank = [\t-\r\p{Z}\uFEFF]u / "/*" (!"*/" .)* "*/"
  / "/*" { errors.fail('this comment is never closed', here(), 'end it with `*/`.'); }
