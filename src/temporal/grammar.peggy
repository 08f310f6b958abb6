// An LTL formula. `npm run grammar` turns this into a parser; parse.ts supplies `options`.
// Whether `Freq` is a name or `F req` depends on the names in use, so tokens.ts splits the text first. The input here
// has one character for each token: `G(paid -> F n > 1)` comes as `G(a→Fa??)`.

{
  const { errors, tokenAt, isName, patterns } = options;
  const OPERATORS = 'the operators are `!`, `X`, `F`, `G`, `U`, `W`, `R`, `&`, `|`, `->` and `<->`.';
  const binary = (left, rest) => (rest ? { kind: rest[0], left, right: rest[1] } : left);
  const joined = (kind, operands) => (operands.length === 1 ? operands[0] : { kind, operands });
}

Formula = formula:Equivalence next:Token {
  if (next.kind === ')') errors.fail('this `)` has no `(`', next.span);
  if (next.kind !== 'end') errors.expected('an operator', next, OPERATORS);
  return formula;
}

Equivalence = left:Implication rest:(&"↔" @Operator Enter @Equivalence Leave)? { return binary(left, rest); }

Implication = left:Disjunction rest:(&"→" @Operator Enter @Implication Leave)? { return binary(left, rest); }

Disjunction = operands:Conjunction|1.., "|"| { return joined('or', operands); }

// The paper's `b X a` is `b & X a`.
Conjunction = first:Temporal rest:("&" @Temporal / &"X" left:Prefixed tail:TemporalTail? { return binary(left, tail); })* { return joined('and', [first, ...rest]); }

Temporal = left:Unary tail:TemporalTail? { return binary(left, tail); }
TemporalTail = &[UWR] @Operator Enter @Temporal Leave

Unary
  = Prefixed
  / "1" { return options.TRUE; }
  / "0" { return options.FALSE; }
  / Parenthesised
  / Atom
  / next:Token { errors.expected('a proposition', next, OPERATORS); }

Prefixed = &[!XFG] kind:Operator Enter operand:Unary Leave { return { kind, operand }; }

Parenthesised = "(" inner:(AfterOperator @Equivalence / Enter @Equivalence Leave) next:Token {
  if (next.kind === 'end') errors.fail('this `(` is never closed', tokenAt(offset()).span);
  if (next.kind !== ')') errors.expected('an operator or `)`', next, OPERATORS);
  return inner;
}

// An operator and its parentheses are one level of nesting.
AfterOperator = &{ return /[!XFGUWR→↔]/.test(input[offset() - 2] ?? ''); }

Atom = first:Token &{ return isName(first) || (patterns && first.kind === 'other'); } RestOfPattern? {
  return options.atom({ start: first.span.start, end: tokenAt(range().end - 1).span.end });
}

// A pattern runs up to the next operator outside its own brackets. The language's parser reads it afterwards.
RestOfPattern = &{ return patterns; } ([a?10] / Brackets)*
Brackets = "(" Enter ([^()] / Brackets)* Leave ")"?

Operator = . { return tokenAt(offset()).kind; }
Token = .? { return tokenAt(offset()); }

Enter = "" { errors.enter(tokenAt(offset())); }
Leave = "" { errors.leave(); }
