import t from 'tap';
import { table } from './planned.js';

table(t, [
  [
    'a permission for any time stands beside the steps',
    'The guard locks the gate. The warden may open the hatch at any time.',
    'procedure main; lock(guard, gate); end; whenever at_any_time() do; may open(warden, hatch); end',
  ],
  [
    'what follows from an option is part of it',
    'The guest may lodge a complaint, which is handled by the manager.',
    'choose; lodge(guest, complaint); handle(manager, complaint); or; nothing; end',
  ],
  [
    'a contrast denies nothing',
    'The sign is fitted by the joiner, not by the owner.',
    'fit(joiner, sign) @ "not by the owner"',
  ],
  [
    'a further object after "followed by"',
    'The node sends the header, followed by a checksum.',
    'send(node, header); send(node, checksum)',
  ],
  [
    'a gerund beside a step stays in its loop',
    'The porter weighs each crate, recording the weight in the ledger.',
    'for all crate: Crate do; weigh(porter, crate); record(porter, weight, ledger); end',
  ],
  ['stopping an activity', 'The client must stop using the key.', 'stop_using(client, key)'],
  [
    'a count that is held',
    'If the firm has two bookings, the clerk calls the agency.',
    'if amount(bookings) >= 2 then; call(clerk, agency); end',
  ],
  [
    'a count of events',
    'When three pulses are missed, the relay trips the breaker.',
    'whenever missed_3(pulses: Pulse) do; trip(relay, breaker); end',
  ],
  ['an unlisted unit', 'The noise shall not exceed 12 sones.', 'constraint: not sones(noise) > 12 sones'],
  [
    'two conditions, the first elided',
    'Check that the seal is whole. If it is not, or if the lid is wet, repack the jar.',
    'check(reader) @ "that the seal is whole"; if not whole(seal) or not dry(lid) then; repack(reader, jar); end',
  ],
  [
    'an "otherwise" that offers no alternative',
    'Run the test with the drum otherwise empty.',
    'run(reader, test, with drum) @ "otherwise empty"',
  ],
  [
    'a second doer of a passive',
    'The deed is signed first by the buyer and afterwards by the seller.',
    'sign(buyer, deed); sign(seller, deed)',
  ],
  ['"those who"', 'Those who do not reply are fined.', 'if not replied(person) then; fine(someone, person); end'],
  [
    'a bound on a recipient',
    'The guard refuses entry to vans taller than 2 m.',
    'if length(vans) > 2 m then; refuse(guard, entry, to vans); end',
  ],
  [
    'a consequence',
    'The lab tests the milk. A second failure means that the batch is discarded.',
    'test(lab, milk); if present(second_failure) then; discard(someone, batch); end',
  ],
  [
    'a change of state',
    'If the vote passes, the deputy becomes a director.',
    'if successful(vote) then; assert director(deputy); end',
  ],
  [
    'carrying on',
    'The baker kneads the dough. He carries on like this until the dough is smooth.',
    'repeat; knead(baker, dough); until smooth(dough)',
  ],
  [
    'a wait that ends in a jump leaves a way on',
    'The node joins the ring. When the token is lost, the node restarts the procedure. The node sends a frame.',
    'start:; join(node, ring); if lost(_, token) then; resume at start; end; send(node, frame)',
  ],
  [
    'whoever is told acts only in that branch',
    'If the strip is pale, tell the manager. She will call the engineer.',
    'if pale(strip) then; tell(reader, manager); call(manager, engineer); end',
  ],
  [
    'an introduction is no step',
    'A broker insures yachts for owners. The process begins when an owner sends a form. The clerk reads the form.',
    'whenever sent(owner: Owner, form: Form) do; read(clerk, form); end',
  ],
  [
    'a reason after a requirement',
    'R1: The unit shall store each reading. Auditors ask for these records.',
    'procedure r1; for all reading: Reading do; store(unit, reading); end; end',
  ],
  [
    'an aborted job ends the steps',
    'If the trench is shallow, the crew aborts the job and the builder is charged a fee. The crew fits the meter.',
    'if shallow(trench) then; abort(crew, job); charge(someone, fee, to builder); stop @ "taken to end here"; end; fit(crew, meter)',
  ],
  [
    'a precondition with a bound',
    'Precondition: The debt is below 10 euros.\n\n1. The member borrows a book.',
    'if not amount(debt) < 10 EUR then; stop; end; borrow(member, book)',
  ],
  [
    "an extension's title as its test",
    '# Refund\n\n1. The clerk checks the ticket.\n2. The clerk pays the guest.\n\n## Extensions\n\n### A1: Ticket is torn\n\nAt step 1, the clerk calls the manager.',
    'procedure refund_steps; check(clerk, ticket); if torn(ticket) then; call(clerk, manager); end; pay(clerk, guest); end',
  ],
  [
    'a way out after a jump',
    '# Pay\n\n1. The guest enters a code.\n2. The till prints a slip.\n\n## Extensions\n\n1a. The code is wrong:\n\n1. The till returns to step 1.\n2. If the queue is long, the use case ends.',
    'procedure pay_steps; step_1:; enter(guest, code); if not correct(code) then; if long(queue) then; stop; end; resume at step_1; end; print(till, slip); end',
  ],
  [
    '"Post" before a colon is a postcondition',
    'The clerk signs the form.\n\nPost: The form is signed.',
    'sign(clerk, form); expect signed(form)',
  ],
  [
    '"Posts" as a title is none',
    'The clerk signs the form.\n\n# Posts\n\nThe porter stamps the form.',
    'procedure main; sign(clerk, form); end; procedure posts; stamp(porter, form); end',
  ],
  [
    'a field after the extensions',
    '# Pay\n\n1. The guest enters a code.\n\n## Extensions\n\n1a. Code not recognised:\n\n- The till rings a bell.\n\nPostcondition: The bill is either paid or cancelled.',
    'procedure pay_steps; enter(guest, code); if not recognised(code) then; ring(till, bell); end; expect paid(bill) or cancelled(bill); end',
  ],
  [
    'a case named by an adjective',
    'The vet examines the dog. In urgent cases she calls the surgeon.',
    'examine(vet, dog); if urgent() then; call(vet, surgeon); end',
  ],
  [
    'the last verb of a list',
    'The client sends the form, saves its log and disconnects.',
    'send(client, form); save(client, log); disconnect(client)',
  ],
  [
    'a phrase that picks the things',
    'The porter sorts the post. Parcels from foreign senders must be inspected.',
    'sort(porter, post); if from_foreign_senders(parcels) then; inspect(someone, parcels); end',
  ],
  [
    'two quantities that are equal',
    'The node computes the sum. If the sum equals the stated total, the node stores the file.',
    'compute(node, sum); if amount(sum) = amount(stated_total) then; store(node, file); end',
  ],
  [
    'a result in a test',
    'The pupil reads the question. If he gets the answer wrong, the tutor gives a hint.',
    'read(pupil, question); if got_wrong(pupil, answer) then; give(tutor, hint, someone); end',
  ],
  [
    'a further object under a test',
    'The clerk sends a bill and, if the guest asks, a receipt.',
    'send(clerk, bill); if asked(guest) then; send(clerk, receipt); end',
  ],
  [
    'one loop for two verbs',
    'The guest picks the coats, and the clerk brushes and tags each coat.',
    'pick(guest, coats); for all coat: Coat do; brush(clerk, coat); tag(clerk, coat); end',
  ],
  ['a rate is no length of time', 'The firm pays the tutor at $40 an hour.', 'pay(firm, tutor, at 40 USD) @ "an hour"'],
  [
    '"as much as possible"',
    'The cleaner removes as much water as possible with the mop.',
    'remove(cleaner, water, with mop) @ "as possible"',
  ],
  [
    '"is found to be"',
    'If the bag is found to be split, the porter tapes the bag.',
    'if split(bag) then; tape(porter, bag); end',
  ],
  [
    'a denial before a time-out',
    'If no reply is received before the timer expires, the node resends the frame.',
    'if not received(reply) and expired(timer) then; resend(node, frame); end',
  ],
  [
    'a pause in each round',
    'The nurse checks the pulse every hour until the patient wakes.',
    'repeat; check(nurse, pulse); wait 1 hours; until woken(patient, _)',
  ],
  [
    'a deadline for either option',
    'The tenant has ten days to accept or refuse the offer.',
    'choose; accept(tenant, offer) takes up to 10 days; or; refuse(tenant, offer) takes up to 10 days; end',
  ],
  [
    'a restriction stays a rule though no step does what it restricts',
    'The clerk opens the post. The clerk must not shred the post. The bank does not release the deeds until the loan is repaid.',
    'procedure main; open(clerk, post); end; rule: never shred(clerk, post); rule: never release(bank, deeds) when not repaid(loan)',
  ],
  [
    'a range of steps for each item',
    '1. The clerk scans the bag.\n2. She weighs the bag.\n\nSteps 1–2 are repeated for each bag.',
    'for all bag: Bag do; scan(clerk, bag); weigh(clerk, bag); end',
  ],
  [
    'a table of requirements',
    '| Ref | Requirement |\n|---|---|\n| R1 | When the lid is opened, the unit shall stop the fan. |\n| R2 | The unit shall log the fault. |',
    'on open(lid) do; stop(unit, fan); end; procedure r2; log(unit, fault); end',
  ],
  [
    'an extension whose title is only its place',
    '# Pay\n\n1. The guest enters a code.\n2. The till prints a slip.\n3. The guest signs the slip.\n\n## Exceptions\n\nE1 (step 1). The code is old. The till rings a bell. Continue at step 3.',
    'procedure pay_steps; enter(guest, code); if old(code) then; ring(till, bell); resume at step_3; end; print(till, slip); step_3:; sign(guest, slip); end',
  ],
  [
    'steps named by their numbers alone',
    '# Pay\n\n## Happy path\n\n1. The guest enters a code.\n2. The till prints a slip.\n3. The guest signs the slip.\n\n## What can go wrong\n\nAt 1, the code is old. The till rings a bell. Rejoin at 3.',
    'procedure pay_steps; enter(guest, code); if old(code) then; ring(till, bell); resume at step_3; end; print(till, slip); step_3:; sign(guest, slip); end',
  ],
  [
    'both answers to a check',
    'The curator checks whether the vase fits the policy. If it does not, she returns the vase. If it does, she buys the vase.',
    'check(curator) @ "whether the vase fits the policy"; if not fitted(vase, policy) then; return(curator, vase, someone); else; buy(curator, vase); end',
  ],
  ['a denied infinitive', 'The fitter advises the owner not to drive.', 'advise(fitter, owner) @ "not to drive"'],
  ['a share', 'The firm asks for a third of the price.', 'ask_for(firm, third_of_price)'],
  [
    'whatever is called can act',
    'The fitter calls the depot, which opens the gate.',
    'call(fitter, depot); open(depot, gate)',
  ],
  [
    'one "while" for two verbs',
    'The polisher strips and paints the case while the joiner repairs the lid.',
    'parallel; strip(polisher, case); paint(polisher, case); and; repair(joiner, lid); end',
  ],
  [
    '"while you wait" is no test',
    'The cobbler mends the shoe while you wait.',
    'mend(cobbler, shoe) @ "while you wait"',
  ],
  ['a precaution is no test', 'Keep the key in case we have to go back.', 'keep(reader, key) @ "we have to go back"'],
  [
    'an adjective after "anything"',
    'Anything rusty is discarded.',
    'if rusty(thing) then; discard(someone, thing); end',
  ],
  [
    'a permission up to an event',
    'The client sends a job. The spooler releases the job. The client may cancel the job at any time before the spooler releases it.',
    'procedure main; send(client, job); release(spooler, job); end; whenever at_any_time() do; if not released(spooler, job) then; may cancel(client, job); end; end',
  ],
  [
    'the remaining items',
    'Drain one node. Reload the proxy. Repeat for the remaining nodes. Close the ticket.',
    'for all node: Node do; drain(reader, node); reload(reader, proxy); end; close(reader, ticket)',
  ],
  [
    '"before" with no particular object adds no step',
    'The server must check the user before it accepts any data.',
    'check(server, user) @ "before it accepts any data"',
  ],
  ['a value that is set', 'The unit sets the signal to green.', 'set(unit, signal) @ "to green"; assert green(signal)'],
  [
    'a cancelled case ends',
    'The buyer places an order. If the street is remote, the order is cancelled and the buyer is informed. The fitter lays the cable.',
    'place(buyer, order); if remote(street) then; cancel(someone, order); inform(someone, buyer); stop @ "taken to end here"; end; lay(fitter, cable)',
  ],
  [
    'steps with tags for numbers',
    '# Pay\n\n## Main flow\n\n- S1. The guest enters a code.\n- S2. The till prints a slip.\n\n## Variations\n\nV1, from S2: if the slip is blank, the guest goes back to S1.',
    'procedure pay_steps; step_1:; enter(guest, code); print(till, slip); if blank(slip) then; resume at step_1; end; end',
  ],
  [
    '"anything" with an adjective, before a further verb',
    'The packer picks something similar and writes it on the board.',
    'pick(packer, thing) @ "similar"; write(packer, thing, on board)',
  ],
  [
    'an elided "can\'t"',
    "If we can cover the job, the clerk sends a contract. If we can't, she rings the agency.",
    'if can_be_covered(we, job) then; send(clerk, contract); else; ring(clerk, agency); end',
  ],
  [
    'a verb that is done once before its "until"',
    'The display ignores the deltas until a snapshot arrives.',
    'ignore(display, deltas); await arrived(snapshot, _)',
  ],
  ['a gerund after "at" is a noun', 'Drive the truck at walking pace.', 'drive(reader, truck, walking_pace)'],
  [
    'a further noun after "followed by" and "with"',
    'The console replies with a greeting, followed by a snapshot.',
    'reply(console, greeting); reply(console, with snapshot)',
  ],
  [
    'having it done',
    'The assayer takes a scraping and has it tested.',
    'take(assayer, scraping); test(someone, scraping)',
  ],
  [
    'a delay that a noun names',
    'The router answers after a random delay of up to 200 ms.',
    'wait up to 200 milliseconds; answer(router)',
  ],
  [
    'a kept state with a particle',
    'While the door is open, the machine shall keep the press switched off.',
    'constraint: open(door) implies not running(press)',
  ],
  [
    'a share in a trigger',
    'R1: When the bin reaches 90% of capacity, the unit shall page the porter.',
    'on reached_90_percent(bin, capacity) do; page(unit, porter); end',
  ],
  [
    'an adjective that sorts',
    'The clerk reads the post. Incomplete forms are returned.',
    'read(clerk, post); if incomplete(incomplete_forms) then; return(someone, incomplete_forms, someone); end',
  ],
  [
    'a step beside the one that is under way',
    'The packer packs the bags. While the bags are being packed, the clerk writes the bill.',
    'parallel; pack(packer, bags); and; write(clerk, bill) @ "While the bags are being packed"; end',
  ],
  [
    '"while she is doing this"',
    'The nurse takes the sample. While she is doing this, the porter fetches a chair.',
    'parallel; take(nurse, sample); and; fetch(porter, chair); end',
  ],
  [
    'what was found is dealt with only there',
    'The fitter inspects the frame. If defects are found, he fixes a red tag. The foreman corrects the defects.',
    'inspect(fitter, frame); if found(defects) then; fix(fitter, red_tag); correct(foreman, defects); end',
  ],
  [
    'a step after "where"',
    'The driver sends the list to the depot, where a note is raised.',
    'send(driver, list, depot); raise(someone, note)',
  ],
  ['a fortnight', 'The clerk waits a fortnight.', 'wait(clerk); wait 2 weeks'],
  [
    'days overdue',
    'If the bill is more than 15 days overdue, the clerk sends a reminder.',
    'if days_overdue(bill) > 15 days_overdue then; send(clerk, reminder); end',
  ],
  [
    'a further object after "and then"',
    'The guard calls the nurse and then the doctor.',
    'call(guard, nurse); call(guard, doctor)',
  ],
  [
    'whose signature is needed',
    'Refunds over $500 require the signature of the manager.',
    'if amount(refunds) > 500 USD then @ "require"; sign(manager, refunds); end',
  ],
  [
    'one delay for two clauses',
    'After ten minutes the guard locks the gate, and the porter rings the bell.',
    'wait 10 minutes; lock(guard, gate); ring(porter, bell)',
  ],
  [
    'an onlooker',
    'The clerk seals the bag while the customer watches.',
    'parallel; seal(clerk, bag); and; watch(customer); end',
  ],
  [
    'a duty or a right after "although"',
    'The clerk must lock the safe, although she may keep the key.',
    'lock(clerk, safe); may keep(clerk, key)',
  ],
  [
    'either adjective',
    'Torn or stained ballots are copied.',
    'if torn(torn_stained_ballots) or stained(torn_stained_ballots) then; copy(someone, torn_stained_ballots); end',
  ],
  [
    'a wait for each item',
    'The clerk logs each box when it arrives.',
    'for all box: Box do; await arrived(box, _); log(clerk, box); end',
  ],
  [
    'a quality as a caption',
    'Take the book out. Wet: put it in the freezer.',
    'take_out(reader, book); if not dry(book) then; put(reader, book, freezer); end',
  ],
  [
    'a gerund that picks the things',
    'The porter fetches the loads. Loads smelling of diesel are refused.',
    'fetch(porter, loads); if smelling_of_diesel(loads) then; refuse(someone, loads); end',
  ],
  [
    'an unsaid doer is not the one who was handed it',
    'The clerk reads the post. Old cases that are closed are referred to the agency. The soundings are reported to the manager.',
    'read(clerk, post); if not open(old_cases) then; refer(someone, old_cases, agency); end; report(someone, soundings, manager)',
  ],
  [
    'whoever was handed it in an optional branch',
    'The buyer may return the kettle, which is passed to the tester. The tester opens the kettle.',
    'choose; return(buyer, kettle, someone); pass(someone, kettle, tester); open(tester, kettle); or; nothing; end',
  ],
  ['"be careful not to"', 'Be careful not to bend the pin.', 'rule: never bend(_, pin)'],
  [
    '"yourself" adds nothing',
    'If you cannot fix it yourself, call the joiner.',
    'if not can_be_fixed(reader, it) then; call(reader, joiner); end',
  ],
  [
    'a "while" that only contrasts',
    'The clerk reads the claim. Small claims are paid, while large claims are referred to an assessor.',
    'read(clerk, claim); case claim; when small(claim) then; pay(someone, claim); when large(claim) then; refer(someone, claim, assessor); end',
  ],
  [
    'a "when" for each of two verbs',
    'The timer is started when the request is sent and stopped when the reply arrives.',
    'await sent(_, request); start(someone, timer); await arrived(reply, _); stop(someone, timer)',
  ],
  [
    '"both" as a subject',
    'The clerk meets the porter. Both then sign the sheet.',
    'meet(clerk, porter); sign([clerk, porter], sheet)',
  ],
  [
    'a fall to a level',
    'R1: When the level falls to 10%, the unit shall stop the pump.',
    'on amount(level) <= 10 percent do; stop(unit, pump); end',
  ],
  [
    'a "before" after a check',
    'Make sure the valve is closed before starting the pump.',
    'ensure(reader); delete open(valve); start(reader, pump)',
  ],
  [
    'a "while" after "prevent"',
    'R1: The unit shall prevent the door from opening while the drum is turning.',
    'on turning(drum) do; prevent(unit, door) @ "from opening"; end',
  ],
  [
    'what is allowed, up to an event',
    'The desk shall allow the guest to cancel an order until it has been dispatched.',
    'allow(desk, guest, to_cancel order) @ "to cancel an order until it has been dispatched"',
  ],
  [
    'a need for some things',
    'The clerk reads the order. For orders over £500, a second signature is needed.',
    'read(clerk, order); if amount(orders) > 500 GBP then @ "second signature is needed"; sign(someone, _); end',
  ],
  ['"when handling"', 'Wear gloves when handling the acid.', 'if handling(acid) then; wear(reader, gloves); end'],
  [
    'a step that starts again',
    'The manager reviews the request. If it is vague, the clerk mends it and the review starts again.',
    'review_request:; review(manager, request); if vague(request) then; mend(clerk, request); resume at review_request; end',
  ],
  ['a count in a noun', 'After three alarms, the guard locks the gate.', 'await finished_3(alarms); lock(guard, gate)'],
  [
    'a thing that goes on, after "after which"',
    'The clerk stamps the form, after which it goes to the cashier.',
    'stamp(clerk, form); send(someone, form, cashier)',
  ],
  [
    '"if she cannot"',
    'The engineer fixes the fault or, if she cannot, calls her manager.',
    'if able(engineer) then; fix(engineer, fault); else; call(engineer, manager); end',
  ],
  [
    'who is in doubt',
    'When in doubt, the clerk consults a colleague.',
    'if in_doubt(clerk) then; consult(clerk, colleague); end',
  ],
  ['"pending"', 'The case is suspended pending a reply.', 'suspend(someone, case); await finished(reply)'],
  ['a time of day counts nothing', 'The clerk locks the door after 4 pm.', 'await finished(n_4_pm); lock(clerk, door)'],
  [
    'leave that is needed',
    "The clerk needs the manager's approval to issue a refund.",
    'rule: never issue(clerk, refund: Refund) when not present(manager_approval)',
  ],
  [
    'a "when" inside an offer',
    'The clerk takes the name and offers to ring the guest when the room is ready.',
    'take(clerk, name); offer(clerk, _) @ "to ring the guest when the room is ready"',
  ],
  [
    'what goes somewhere is no activity',
    'The clerk checks the claim. Claims that are complete go to the cashier.',
    'check(clerk, claim); if complete(claim) then; send(someone, claim, cashier); end',
  ],
  [
    '"only after" with a step of its own',
    'The guard admits the visitor only after checking her pass.',
    'check(guard, pass); admit(guard, visitor)',
  ],
  [
    'the answers to a check inside a branch',
    'Ring the bell. If nobody answers, look up whether the recipient has signed a waiver. If they have, leave the envelope on the porch. If they have not, take the envelope back to the depot.',
    'ring(reader, bell); if not answered(person) then; look_up(reader, _) @ "whether the recipient has signed a waiver"; if signed(recipient, waiver) then; leave(reader, envelope, porch); else; take_back(reader, envelope, to depot); end; end',
  ],
  [
    'a second way inside one sentence',
    'The fitter tightens the nut or, failing that, replaces the bolt.',
    'choose; tighten(fitter, nut); or; replace(fitter, bolt); end',
  ],
]);
