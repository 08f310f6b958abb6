// A history pattern. `npm run grammar` turns this into a parser; pattern.ts supplies `options`.
// Parentheses may hold a pattern or a number, so a rule gives either, and its caller checks which it was.

{
  const { errors, start, isKeyword, responseName } = options;
  const MOST_DIGITS = 9;
  const here = () => ({ start: start + range().start, end: start + range().end });
  const node = (kind, fields) => ({ kind, ...fields, span: here() });

  const asPattern = (phrase) =>
    phrase.kind !== 'sum'
      ? phrase
      : errors.fail('this is a number, but a pattern is needed here', phrase.span,
          'compare it, as in `count A > 0`. To count a longer pattern, write `count (A : B)`.');
  const asNumber = (phrase) =>
    phrase.kind === 'sum'
      ? phrase
      : errors.fail('this is a pattern, but a number is needed here', phrase.span,
          'count it, as in `count A` or `count (A : B)`. Join two comparisons with `and`.');

  const joined = (kind, parts) => (parts.length === 1 ? parts[0] : node(kind, { parts: parts.map(asPattern) }));
  const negated = ({ constant, counts }) =>
    ({ constant: -constant, counts: counts.map(({ sign, of }) => ({ sign: -sign, of })) });
  const total = (sums) =>
    ({ constant: sums.reduce((all, { constant }) => all + constant, 0), counts: sums.flatMap(({ counts }) => counts) });
}

Pattern = _ phrase:Disjunction next:Next {
  if (next.text === ')') errors.fail('this `)` has no `(`', next.span);
  if (next.text) errors.expected('`and`, `or`, `:` or the end of the pattern', next);
  return asPattern(phrase);
}

Disjunction = parts:Conjunction|1.., _ "or"i W _| { return joined('or', parts); }

Conjunction = parts:Negation|1.., _ "and"i W _| { return joined('and', parts); }

Negation = Not / parts:(Not / Comparison)|1.., _ ":" _| { return joined('sequence', parts); }

Not = "not"i W _ Enter of:Negation Leave { return node('not', { of: asPattern(of) }); }

Comparison = first:Sum rest:(_ @Relation _ @Sum)* {
  return rest.reduce((left, [relation, right]) => ({
    kind: 'comparison',
    relation,
    leftMinusRight: total([asNumber(left), negated(asNumber(right))]),
    span: { start: first.span.start, end: right.span.end },
  }), first);
}

Relation = ("<=" / "≤") { return '<='; } / (">=" / "≥") { return '>='; } / [<=>]

Sum
  = &Minus terms:Term+ { return node('sum', total(terms)); }
  / first:Operand terms:Term* { return terms.length === 0 ? first : node('sum', total([asNumber(first), ...terms])); }

Term = _ "+" _ operand:Operand { return asNumber(operand); } / _ Minus _ operand:Operand { return negated(asNumber(operand)); }

Minus = [-−–]

Operand
  = kind:("any"i / "none"i / "stim"i) W { return node(kind.toLowerCase()); }
  / "response"i W _ name:Response { return node('response', { name }); }
  / "count"i W of:Counted { return node('sum', { constant: 0, counts: [{ sign: 1, of }] }); }
  / "includes"i W of:Counted { return node('includes', { of }); }
  / name:Word !{ return isKeyword(name); } { return node('name', { name: name.normalize('NFKC') }); }
  / Number
  / Parenthesised
  / next:Next {
      const hint = /^not$/i.test(next.text) ? 'put the `not` in parentheses.' : undefined;
      errors.expected('a pattern or a number', next, hint);
    }

Counted = _ Enter of:Operand Leave { return asPattern(of); }

// A response may be spelled like a keyword: `None` is a common one.
Response = word:Word { return responseName(word); } / next:Next { errors.expected('the name of a response', next); }

Number = digits:$[0-9]+ {
  if (digits.length > MOST_DIGITS) errors.fail(`a number may have at most ${MOST_DIGITS} digits`, here());
  return node('sum', { constant: Number(digits), counts: [] });
}

Parenthesised = opening:("(" { return here(); }) _ Enter inner:Disjunction Leave next:Next {
  if (!next.text) errors.fail('this `(` is never closed', opening);
  if (next.text !== ')') errors.expected('`and`, `or`, `:` or `)`', next);
  return { ...inner, span: here() };
}

Enter = &(next:Next { errors.enter(next); })
Leave = "" { errors.leave(); }

// Words and space

// Whatever comes next, for a message. At the end it is empty.
Next = _ @Token / end:("" { return { text: '', span: here() }; }) Blank* { return end; }
Token = !Blank (Word / [0-9]+ / [<>] "=" / [^]u) { return { text: text(), span: here() }; }

Word = $([\p{L}_]u Letter*)
Letter = [\p{L}\p{M}\p{N}_]u
// The end of a keyword.
W = !Letter

// It leaves the space after the last token, so that a message about the end points just after that token.
_ = (Blank+ &.)?
Blank = [\t-\r\p{Z}\uFEFF]u / ("#" / "//") [^\r\n\u2028\u2029]*
