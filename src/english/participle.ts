/** Infinitive, past and past participle. One form stands for the ones after it. */
export const IRREGULAR_VERBS: readonly (readonly [string, string, string])[] = `
  arise arose arisen, hew hewed hewn, mow mowed mown, saw sawed sawn, shear sheared shorn,
  be was been, bear bore borne, beat beat beaten, become became become, begin began begun,
  bend bent, bid, bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred,
  bring brought, broadcast, build built, burst, buy bought, cast, catch caught, choose chose chosen, come came come,
  cost, cut, deal dealt, dig dug, do did done, draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten,
  fall fell fallen, feed fed, feel felt, fight fought, find found, fly flew flown, forbid forbade forbidden, forecast,
  forget forgot forgotten, forgive forgave forgiven, freeze froze frozen, get got, give gave given, go went gone,
  grind ground, grow grew grown, hang hung, have had, hear heard, hide hid hidden, hit, hold held, hurt, input,
  keep kept, know knew known, lay laid, lead led, leave left, lend lent, let, light lit, lose lost, make made,
  mean meant, meet met, output, pay paid, proofread, put, quit, read, ride rode ridden, ring rang rung,
  rise rose risen, run ran run, say said, see saw seen, seek sought, sell sold, send sent, set, sew sewed sewn,
  shake shook shaken, shed, shoot shot, show showed shown, shrink shrank shrunk, shut, sink sank sunk, sit sat,
  sleep slept, slide slid, slit, sow sowed sown, speak spoke spoken, speed sped, spend spent, spin spun, split,
  spread, stand stood, steal stole stolen, stick stuck, strike struck, swear swore sworn, sweep swept,
  swim swam swum, swing swung, take took taken, teach taught, tear tore torn, tell told, think thought,
  throw threw thrown, wake woke woken, wear wore worn, weave wove woven, win won, wind wound, wring wrung,
  write wrote written`
  .split(',')
  .map((entry) => {
    const [base = '', past = base, done = past] = entry.trim().split(' ');
    return [base, past, done];
  });

const IRREGULAR = new Map(IRREGULAR_VERBS.map(([base, , done]) => [base, done]));
const PREFIX = /^(re|under|un|over|with|out|up|off|pre|mis|fore|type)(?=..)/;
/** Stressed on the last syllable, or doubled by convention. */
const DOUBLING = /(mit|fer|cur|pel|trol|quip|cel|bel|nal|vel|del|gram|mat|bug|log|ship|wrap|plug|zip|map|stop|scan)$/;
const UNSTRESSED = /(limit|vomit|debit|offer|suffer|differ|buffer)$/;
const SHORT = /^(re|un|de)?[^aeiou]+[aeiou][^aeiouwxy]$/;

function regular(verb: string): string {
  if (verb.endsWith('e')) return `${verb}d`;
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ied`;
  const doubles = (SHORT.test(verb) || DOUBLING.test(verb)) && !UNSTRESSED.test(verb);
  return `${verb}${doubles ? verb.slice(-1) : ''}ed`;
}

function ofWord(verb: string): string {
  const prefix = verb === 'relay' ? '' : (PREFIX.exec(verb)?.[0] ?? '');
  const stem = IRREGULAR.get(verb.slice(prefix.length));
  return IRREGULAR.get(verb) ?? (stem === undefined ? regular(verb) : prefix + stem);
}

/** The past participle of a verb's name: `send` gives `sent`, and `hand_over` gives `handed_over`. */
export function participle(verb: string): string {
  const [first = '', ...rest] = verb.split('_');
  // The "de" of `de_energise` is a prefix, and takes no ending.
  if (/^(de|re|un|pre|co|e)$/.test(first) && rest.length > 0) return `${first}_${participle(rest.join('_'))}`;
  return [ofWord(first), ...rest].join('_');
}

/** `run` gives `running`, and `charge` gives `charging`. */
export const gerund = (verb: string): string => `${regular(verb).replace(/ied$/, 'yed').slice(0, -2)}ing`;
