// Words beside the main clause, which must not be taken for a part of it or for a step.
import t from 'tap';
import { table } from './planned.js';

table(t, [
  [
    'what was opened is not thereby complete',
    'The nurse opens a chart. Once the chart is complete, the doctor signs it.',
    'open(nurse, chart); await complete(chart); sign(doctor, chart)',
  ],
  [
    'a subjectless "while" is about the doer',
    'While on battery power, the kiosk shall not print a ticket.',
    'rule: never print(kiosk, ticket: Ticket) when on_battery_power(kiosk)',
  ],
  [
    '"whereupon" opens a clause with a doer of its own',
    'The tenant signs the lease and pays the deposit, whereupon the agent transfers the keys.',
    'sign(tenant, lease); pay(tenant, deposit); transfer(agent, keys)',
  ],
  [
    'how long things of a kind last is no wait',
    'The clerk sends an offer. Offers are valid for ninety days. The buyer accepts the offer.',
    'procedure main; send(clerk, offer); accept(buyer, offer); end; whenever valid(offers) do; wait 90 days; delete valid(offers); end',
  ],
  [
    'a rule for operators binds only them, where the steps have one',
    'The operator reads the dial. The fitter adjusts the dial. Operators shall not adjust dials.',
    'procedure main; read(operator, dial); adjust(fitter, dial); end; rule: never adjust(operator: Operator, dial: Dial)',
  ],
  [
    'what has to be done has not been done yet',
    'If the lane has to be closed, the foreman notifies the police. The crew closes the lane.',
    'if to_be_closed(lane) then; notify(foreman, police); end; close(crew, lane)',
  ],
  [
    '"just in case" gives a reason, and no condition',
    'Read the log just in case the porter was careless.',
    'read(reader, log) @ "the porter was careless"',
  ],
  [
    'a frequency is no count and no length',
    'Publish a notice twice a year.',
    'publish(reader, notice) @ "twice a year"',
  ],
  [
    'the meaning of the keywords',
    'The key words "MUST", "SHALL NOT" and "MAY" are to be read as the standard lays down. The host sends an offer.',
    'send(host, offer)',
  ],
]);
