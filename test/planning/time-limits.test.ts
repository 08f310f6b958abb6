import t from 'tap';
import { table } from './planned.js';

table(t, [
  [
    'a limit that two tests share',
    'The clerk sends a bid. If the buyer declines or does not answer within four days, the clerk withdraws the bid.',
    'send(clerk, bid); await declined(buyer) or answered(buyer) within 4 days; if declined(buyer) or not answered(buyer) then; withdraw(clerk, bid); end',
  ],
  [
    'a limit in a description shows that the step may be missed',
    'The guest collects the coat. A coat that is not collected within ten days is sold.',
    'may collect(guest, coat); await collected(coat) within 10 days; if not collected(coat) then; sell(someone, coat); end',
  ],
  [
    'a state that must have lasted',
    'If the line has been idle for thirty seconds, the modem sends a probe.',
    'await not idle(line) within 30 seconds; if idle(line) then; send(modem, probe); end',
  ],
  [
    "a requirement's time-out counts from the request",
    'R1: When the key is turned, the unit shall request a permit.\n\nR2: If no permit arrives within 30 seconds, the unit shall sound the horn.',
    'on turned(_, key) do; request(unit, permit); end; whenever requested(permit) do; await arrived(permit) within 30 seconds; if not arrived(permit) then; sound(unit, horn); end; end',
  ],
  [
    'a requirement on a lasting state',
    'R1: When the oven has been empty for an hour, the unit shall dim the lamp.',
    'whenever empty(oven) do; await not empty(oven) within 1 hours; if empty(oven) then; dim(unit, lamp); end; end',
  ],
  [
    '"failing which" after a deadline',
    'The tenant may ask for a copy. The tenant has a month to sign the lease, failing which the agent relets the flat.',
    'may ask_for(tenant, copy); choose; sign(tenant, lease) takes up to 1 months; or; wait 1 months; relet(agent, flat); end',
  ],
  [
    'time for a right is no duty',
    'The clerk posts the notice. The owner has a week to appeal.',
    'post(clerk, notice); may appeal(owner) takes up to 1 weeks',
  ],
  [
    'a deadline in a sentence of its own',
    'The node returns the token. It must do so within 10 ms.',
    'return(node, token, someone) takes up to 10 milliseconds',
  ],
  ['a hold for a time is no wait', 'The agent holds the room for two days.', 'hold(agent, room) @ "for two days"'],
  [
    'a deadline after a linking verb',
    'If the fault has not appeared within two days, the fitter closes the ticket.',
    'await appeared(fault) within 2 days; if not appeared(fault) then; close(fitter, ticket); end',
  ],
  [
    'a time before an event',
    'The firm books the hall. Ten days before the party, the client sends the list.',
    'book(firm, hall); await time_until(party) <= 10 days; send(client, list)',
  ],
  [
    'a time before a change',
    'The monitor opens a ticket 45 days before the permit expires.',
    'await time_until_expired(permit) <= 45 days; open(monitor, ticket)',
  ],
  [
    'a least time before an event stays unread',
    'The client sends the list at least ten days before the party.',
    'send(client, list) @ "before the party" @ unread "at least ten days"',
  ],
  [
    'a period while a state lasts',
    'While the pump is running, the unit reports the level every five seconds. The clerk files the log.',
    'if running(pump) then; repeat; report(unit, level); wait 5 seconds; until not running(pump); end; file(clerk, log)',
  ],
  [
    'nothing heard for a time',
    'If the spooler hears nothing for two minutes, it closes the link.',
    'await heard(spooler, thing) within 2 minutes; if not heard(spooler, thing) then; close(spooler, link); end',
  ],
  [
    'a state that is still so after a time',
    'A coat that is still unclaimed after six months is sold.',
    'await claimed(coat) within 6 months; if not claimed(coat) then; sell(someone, coat); end',
  ],
  [
    'an extension for a time-out',
    '# Pay\n\n1. The till prints a slip.\n2. The guest signs the slip.\n\n## Extensions\n\n2a. The guest does not sign the slip within a minute.\n\n1. The till rings a bell.',
    'procedure pay_steps; print(till, slip); may sign(guest, slip); await signed(guest, slip) within 1 minutes; if not signed(guest, slip) then; ring(till, bell); end; end',
  ],
  [
    'time that passes without an event',
    'The clerk sends a demand. If seven more days pass without payment, the director rings the customer.',
    'send(clerk, demand); await present(payment) within 7 days; if not present(payment) then; ring(director, customer); end',
  ],
  [
    'a time-out on "none"',
    'The node sends a frame and waits for a reply. If none arrives within 2 seconds, the node rings the bell.',
    'send(node, frame); wait(node, reply); await present(reply) within 2 seconds; if not present(reply) then; ring(node, bell); end',
  ],
  [
    'a date in front stays unread',
    'No later than Friday, the clerk submits the return.',
    'submit(clerk, return) @ unread "No later than Friday"',
  ],
  ['"has until"', 'The buyer has until Friday to sign the deed.', 'sign(buyer, deed) @ unread "until Friday"'],
  [
    'the time that something is left',
    'Allow the flask to cool for ten minutes.',
    'allow(reader, flask) takes 10 minutes @ "to cool for ten minutes"',
  ],
  [
    'a state that holds up the steps',
    'The clerk opens a file. The file stays open until the customer pays. The clerk archives the file.',
    'open(clerk, file); await paid(customer, _) @ "The file stays open"; archive(clerk, file)',
  ],
  [
    'the end of each period is an occasion',
    'At the end of each shift, the operator empties the bin.',
    'await at_the_end_of_each_shift(); empty(operator, bin)',
  ],
  [
    'a deadline from an outside event is a reaction',
    'The unit shall stop the motor within 100 ms of detecting an overload.',
    'on detected(unit, overload) do; stop(unit, motor) takes up to 100 milliseconds; end',
  ],
  [
    'a step that is not taken for a time',
    'If the user does not touch the screen for 30 seconds, the kiosk clears the form.',
    'await touched(user, screen) within 30 seconds; if not touched(user, screen) then; clear(kiosk, form); end',
  ],
  [
    'a wait of no known length',
    'The client waits for a random time and sends the frame.',
    'wait(client) @ "for a random time"; wait some time; send(client, frame)',
  ],
  [
    'a hold on some things only',
    'Frames that are late are buffered until the gap is filled.',
    'if late(frames) then; buffer(someone, frames); await filled(_, gap); end',
  ],
]);
