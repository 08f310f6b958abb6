import t from 'tap';
import { table } from './planned.js';

table(t, [
  [
    'a thing that is only described',
    'Show the guest a page that explains the fault.',
    'show(reader, page, guest) @ "explains the fault"',
  ],
  [
    'a second step that is not about the selected things',
    'Mend any holes found in the net, and sweep the deck.',
    'if found(holes, net) then; mend(reader, holes); end; sweep(reader, deck)',
  ],
  ['"letter by letter"', 'The reader checks the names letter by letter.', 'check(reader, names) @ "letter by letter"'],
  [
    '"tells you to"',
    'You must not open the hatch unless the pilot tells you to.',
    'rule: never open(reader, hatch) when not told(pilot, reader)',
  ],
  ['"try to"', 'Try to find the leak.', 'find(reader, leak) @ "try"'],
  [
    '"try again" under a condition',
    'Ring the bell. If nobody answers, try again.',
    'ring_bell:; ring(reader, bell); if not answered(person) then; resume at ring_bell; end',
  ],
  ['"when finished"', 'Fill in the form. When finished, press Send.', 'fill_in(reader, form); press(reader, send)'],
  ['the name of a field', 'For account name, enter Payroll.', 'enter(reader, payroll) @ "for account name"'],
  [
    '"for a repair"',
    'The fitter inspects the pane. For a repair, he issues a work order.',
    'inspect(fitter, pane); if present(repair) then; issue(fitter, work_order); end',
  ],
  [
    '"when it is on board"',
    'The crew hauls the line. When the buoy is on board, the mate logs it.',
    'haul(crew, line); await on_board(buoy); log(mate, buoy)',
  ],
  [
    'two owners with one noun',
    'Read the logs of the web pods. Read the logs of the batch pods.',
    'read(reader, logs_of_web_pods); read(reader, logs_of_batch_pods)',
  ],
  ['"of" with two nouns', 'Enter the name of the form or report.', 'enter(reader, name_of_form_or_report)'],
  [
    'an order after a check',
    'Make sure the fan is running and call the fitter.',
    'ensure(reader); assert running(fan); call(reader, fitter)',
  ],
  [
    'an order after a wait',
    'Wait for the lamp to dim and leave a note.',
    'wait(reader, lamp) @ "to dim"; await dimmed(lamp, _); leave(reader, note)',
  ],
  [
    '"after all"',
    'If the ring is brass after all, the clerk returns it.',
    'if brass(ring) then; return(clerk, ring, someone); end',
  ],
  [
    '"take effect"',
    'Changes must be approved by the warden before they take effect.',
    'rule: never apply(changes) when not approved(warden, changes)',
  ],
  [
    'a gerund after a passive',
    'If the claim is approved, it is closed, adding any notes.',
    'if approved(claim) then; close(someone, claim); add(someone, notes); end',
  ],
  [
    'an object after "through"',
    'Read and work through the exercises.',
    'read(reader, exercises); work(reader, exercises)',
  ],
  ['a label with a small word', 'Select Shared with Me.', 'select(reader, shared_with_me)'],
  [
    '"stop" in a list',
    'If it is hot, stop, leave the room and call the guard.',
    'if hot(it) then; leave(reader, room); call(reader, guard); stop; end',
  ],
  [
    'a noun after "and"',
    'The depot drops off signs and cones on the last day.',
    'drop_off(depot, [signs, cones]) @ "on the last day"',
  ],
  [
    'items with no subject',
    'The job does the following:\n\n- Updates the tag.\n- Creates a branch.',
    'update(job, tag); create(job, branch)',
  ],
  [
    'a clause about the owner',
    'The system shall read the plate of each van that stops.',
    'for all van: Van do; if not running(van) then; read(system, plate_of_van, of van); end; end',
  ],
  [
    'a subject with a participle',
    'A client receiving a warning shall save its work.',
    'if received(client, warning) then; save(client, work); end',
  ],
  [
    'one head for two nouns',
    'All door and gate keys must be stored securely.',
    'store(someone, [door_keys, gate_keys]) @ "securely"',
  ],
  [
    'a quality after a comma',
    'The clerk sends the buyer an offer, valid for 30 days.',
    'send(clerk, offer, buyer) @ "valid for 30 days"',
  ],
  [
    'a limit that counts back',
    'The host must display the notice no later than seven days before the party.',
    'display(host, notice) @ "before the party" @ unread "no later than seven days"',
  ],
  [
    '"a rule" as the topic of a condition',
    'If a rule is blocking the update, delete it.',
    'if blocked(rule, update) then; delete(reader, rule); end',
  ],
  [
    'a title in capitals',
    'Clerk Sends the Notice. The clerk posts a notice to the tenant.',
    'post(clerk, notice, tenant)',
  ],
  [
    'a dialogue that numbers its cells',
    '| Actor action | System response |\n|---|---|\n| 1. The clerk scans the tag. | 2. Shows the price. |\n| 3. The clerk takes the money. | |\n\n## Extensions\n\n- Line 2: The price is missing. The clerk rings the office and returns to line 1.',
    'step_1:; scan(clerk, tag); show(system, price); if not present(price) then; ring(clerk, office); resume at step_1; end; take(clerk, money)',
  ],
  [
    '"and the others"',
    'Damaged crates are returned and the others are stored.',
    'if damaged(damaged_crates) then; return(someone, damaged_crates, someone); else; store(someone, other_crate); end',
  ],
  [
    'an unread condition with a second half',
    'If so, or if the bill is over $50, the clerk rings the bank.',
    'if unknown "so, or if the bill is over $50" then; ring(clerk, bank); end',
  ],
  [
    '"unless" after a delay',
    'The clerk shreds the file after two weeks unless the buyer objects.',
    'wait 2 weeks; if not objected(buyer) then; shred(clerk, file); end',
  ],
  [
    'what follows from a standing permission',
    'The clerk books the hall. The guest can cancel it at any time, in which case the clerk refunds the deposit.',
    'procedure main; book(clerk, hall); end; whenever at_any_time() do; choose; cancel(guest, hall); refund(clerk, deposit); or; nothing; end; end',
  ],
  [
    'a clause after "with"',
    'Confirm with the porter that no work is planned.',
    'confirm(reader, porter); let confirm_result = not planned(work)',
  ],
  [
    '"either" over two steps',
    'The clerk either signs the form and files it, or leaves.',
    'choose; sign(clerk, form); file(clerk, form); or; leave(clerk); end',
  ],
  ['"one of"', 'The nurse selects one of her shifts.', 'select(nurse, shifts) @ "one of her shifts"'],
  [
    '"and/or"',
    'Record the fault in the log and/or the diary.',
    'choose; record(reader, fault, log); or; record(reader, fault, diary); or; record(reader, fault, [log, diary]); end',
  ],
  [
    '"needs" with a gerund',
    'Open the hatch. If the seal is torn, the gasket needs replacing.',
    'open(reader, hatch); if torn(seal) then; replace(someone, gasket); end',
  ],
  [
    '"when" with a gerund',
    'When changing the tyre, chock the wheels.',
    'if changing(tyre) then; chock(reader, wheels); end',
  ],
  [
    '"independently" said of the doers',
    'There are two examiners. Each examiner reads the thesis independently and returns a report.',
    'for all examiner: Examiner do; read(examiner, thesis); return(examiner, report, someone); end',
  ],
  [
    '"or" after a time limit',
    'Acknowledge the page within five minutes, or the system calls the manager.',
    'choose; acknowledge(reader, page) takes up to 5 minutes; or; wait 5 minutes; call(system, manager); end',
  ],
  [
    'what is called off',
    'The clerk plans the trip. If it snows, she calls off the trip. She books a coach for the trip.',
    'plan(clerk, trip); if snowed() then; call_off(clerk, trip); stop @ "taken to end here"; end; book(clerk, coach, for trip)',
  ],
  [
    '"every night"',
    'The clerk opens the shop. The system shall import the lists every night.',
    'procedure main; open(clerk, shop); end; whenever every_night() do; import(system, lists) @ "every night"; end',
  ],
  [
    'a habit in passing',
    'The clerk sends the lease to the committee, which meets on Tuesdays.',
    'send(clerk, lease, committee) @ "which meets on Tuesdays"',
  ],
  [
    '"it all starts"',
    'It all starts when a guest rings the bell. The porter opens the door.',
    'whenever rung(guest: Guest, bell) do; open(porter, door); end',
  ],
  [
    'a deadline that has passed',
    'If the deadline has passed, the system flags the work.',
    'if expired(deadline) then; flag(system, work); end',
  ],
  [
    '"let know"',
    'The clerk cancels the booking and lets the doctor know.',
    'cancel(clerk, booking); inform(clerk, doctor)',
  ],
  [
    '"must not allow"',
    'The clerk schedules the paper. The system shall not allow a paper to be scheduled until an examiner has approved it.',
    'procedure main; schedule(clerk, paper); end; rule: never schedule(_, paper: Paper) when not approved(examiner, paper)',
  ],
  [
    '"for the rest"',
    'If the claim is small, the handler refunds it. For the rest, he raises a dispute.',
    'if small(claim) then; refund(handler, claim); else; raise(handler, dispute) @ "For the rest"; end',
  ],
  [
    '"if so" after "if not"',
    'The doctor checks whether the patient is fit. If not, she orders a scan. If so, she signs the form.',
    'check(doctor) @ "whether the patient is fit"; if not fit(patient) then; order(doctor, scan); else; sign(doctor, form); end',
  ],
  [
    'a trigger with a time-out',
    'When the candidate submits or the time expires, the system shall lock the script.',
    'on submitted(candidate, _) or expired(time) do; lock(system, script); end',
  ],
  [
    'a time limit from an outside event',
    'The board meets. The clerk releases the results within one hour of confirmation by the dean.',
    'meet(board); await confirmed(dean, _); release(clerk, results) takes up to 1 hours',
  ],
  [
    '"without one"',
    'The system looks up the permit. Parcels without one are put on the shelf.',
    'look_up(system, permit); if not has(parcels, permit) then; put(someone, parcels, shelf); end',
  ],
  [
    '"the use case fails"',
    '1. The system asks for a PIN.\n2. The system saves the order.\n\nExtensions\n\n1a. The PIN is wrong.\n1. The use case fails.',
    'ask_for(system, pin); if not correct(pin) then; stop; end; save(system, order)',
  ],
  ['a deputy', 'The deputy head checks the form. The head signs it.', 'check(deputy_head, form); sign(head, form)'],
  [
    '"the one" in a comparison',
    'The driver collects the box and compares the seal number with the one on the slip.',
    'collect(driver, box); compare(driver, seal_number, number, on slip)',
  ],
  [
    'a list of letters at the end',
    'She grades it A, B or C. Staff pack it.',
    'grade(she, it) @ "A, B or C"; pack(staff, it)',
  ],
  ['"several times"', 'Invert the tube several times.', 'invert(reader, tube) @ "several times"'],
  [
    '"only after"',
    'The clerk sends the form. She pays the bill only after the certificate has arrived.',
    'send(clerk, form); await arrived(certificate, _); pay(clerk, bill)',
  ],
  [
    'arms in one sentence',
    'The doctor signs the order. This triggers three activities, which are performed in parallel. A resident writes the summary, the pharmacy packs the drugs, and a nurse calls a taxi.',
    'sign(doctor, order); parallel; write(resident, summary); and; pack(pharmacy, drugs); and; call(nurse, taxi); end',
  ],
  [
    'a stray "in that case"',
    'In that case, call the guard.',
    'if unknown "in that case" then; call(reader, guard); end',
  ],
  [
    '"no … or …"',
    'The clerk opens the record. If there is no lien or theft report, she signs it.',
    'open(clerk, record); if not present(lien) and not present(theft_report) then; sign(clerk, record); end',
  ],
  [
    '"by" a date',
    'The fitter sends the tools. Tools not received by the due date are reported to the manager.',
    'send(fitter, tools); if not received_by_the_due_date(tools) then; report(someone, tools, manager); end',
  ],
  [
    'a delay without a reply',
    'The clerk sends a letter. A reminder is sent after three weeks without a reply.',
    'send(clerk, letter); await present(reply) within 3 weeks; if not present(reply) then; send(someone, reminder); end',
  ],
  [
    'a jump to a clause',
    '3.1 The fitter reads the gauge.\n\n3.2 If it is low, the fitter adjusts it and repeats 3.1.\n\n3.3 The fitter signs the card.',
    'step_3_1:; read(fitter, gauge); if low(gauge) then; adjust(fitter, gauge); resume at step_3_1; end; sign(fitter, card)',
  ],
  [
    'a jump after a loop',
    '1. Publish the file to each store and go to step 3.\n2. Ring the shop.\n3. Close the ticket.',
    'for all store: Store do; publish(reader, file, to store); end; resume at step_3; ring(reader, shop); step_3:; close(reader, ticket)',
  ],
  [
    '"puts together"',
    'The agent sends a brief and the planner puts a list together.',
    'send(agent, brief); put_together(planner, list)',
  ],
  [
    'a hold that does not block',
    'The system holds a seat for ten minutes. The guest pays.',
    'hold(system, seat) @ "for ten minutes"; pay(guest)',
  ],
  [
    '"after that" with no comma',
    'We email the applicant. After that we close the file.',
    'email(we, applicant); close(we, file)',
  ],
  [
    '"while" as a contrast',
    'The new pass is posted, while the old one is cancelled.',
    'post(someone, new_pass); cancel(someone, old_pass)',
  ],
  [
    '"and otherwise ignored"',
    'A message that is late is logged and otherwise ignored.',
    'if late(message) then; log(someone, message); if late(message) then; ignore(someone, message); end; end',
  ],
  [
    'a period before more steps',
    'Take a reading every ten minutes. Close the lid.',
    'repeat; take(reader, reading); wait 10 minutes; until enough(); close(reader, lid)',
  ],
  [
    '"must first be"',
    'The engineer sends the quote. Quotes above $500 must first be approved by the director.',
    'if amount(quote) > 500 USD then; approve(director, quote); end; send(engineer, quote)',
  ],
  [
    'a number that a test leaves over',
    'The fitter adjusts the tool. A tool that still fails after two adjustments is scrapped.',
    'adjust(fitter, tool); if not successful(tool) and adjusted(tool) then @ unread "after two"; scrap(someone, tool); end',
  ],
  [
    'a sort of thing that is not the one at hand',
    'The clerk logs a change request. Urgent requests are decided by the chief. The board approves the request.',
    'log(clerk, change_request); if urgent(change_request) then; decide(chief, change_request); end; approve(board, change_request)',
  ],
  [
    'a title that says where it branches',
    '1. The clerk scans the code.\n2. The clerk hands over the parcel.\n\n## Alternative flows\n\nCustomer has no code (branches at step 1)\n\n1. The clerk asks for a passport.',
    'scan(clerk, code); if not has(customer, code) then @ "branches at step 1"; ask_for(clerk, passport); end; hand_over(clerk, parcel, someone)',
  ],
  [
    'an elided test that is unread',
    "The clerk checks the tag. If the number matches what was shipped, she files it. When it doesn't, she takes a photograph.",
    'check(clerk, tag); if unknown "the number matches what was shipped" then; file(clerk, number); else; take(clerk, photograph); end',
  ],
  [
    '"whatever the outcome"',
    'The board approves the request or rejects it. Whatever the outcome, the clerk informs the author.',
    'choose; approve(board, request); or; reject(board, request); end; inform(clerk, author) @ "the outcome"',
  ],
  [
    'a distance from another quantity',
    'When the temperature falls more than 2 °C below the setpoint, the controller shall start the heater.',
    'on amount(setpoint) - amount(temperature) > 2 celsius do; start(controller, heater); end',
  ],
  [
    'an adverb in a test of a step',
    'The driver returns the box. If it is returned late, the line charges a fee.',
    'return(driver, box, someone); if returned(box) and returned_late(box) then; charge(line, fee); end',
  ],
  [
    '"of the wrong type"',
    'If the file is of the wrong type, the system rejects it.',
    'if of_wrong_type(file) then; reject(system, file); end',
  ],
  ['an example', 'Open the object. For example, open the worker object.', 'open(reader, object)'],
  ['a forecast', 'Restart the pod. You should now be able to log in.', 'restart(reader, pod)'],
  [
    '"if needed"',
    'If needed, check the pod and its events.',
    'if needed() then; check(reader, [pod, events], of pod); end',
  ],
  [
    '"repeat the steps to…"',
    'Open the valve. Repeat the steps to drain the second tank.',
    'open(reader, valve); repeat(reader, steps) @ "to drain the second tank"',
  ],
  [
    'an overview of a use case',
    '## Overview\n\nThe clerk records the sale.\n\n## Main flow\n\n1. The clerk scans the title.\n2. The clerk prints the receipt.',
    'procedure overview; scan(clerk, title); print(clerk, receipt); end',
  ],
  [
    '"if so" after either of two faults',
    'The clerk checks whether the box is torn or stained. If so, she discards it.',
    'check(clerk) @ "whether the box is torn or stained"; if torn(box) or stained(box) then; discard(clerk, box); end',
  ],
  [
    '"finishes by"',
    'The porter sweeps the hall. He finishes by locking the door.',
    'sweep(porter, hall); finish(porter); lock(porter, door)',
  ],
  [
    '"but not before"',
    'The fitter closes the panel after he tests the circuit, but not before he removes the probe.',
    'await removed(fitter, probe); await tested(fitter, circuit); close(fitter, panel)',
  ],
  [
    'a tier that leaves out its noun and its need',
    "A clerk files a claim. Claims under $100 need the cashier's approval. Anything over $500 needs the bursar.",
    'file(clerk, claim); case amount(claim); when amount(claim) < 100 USD then; approve(cashier, claim) @ "need"; when amount(claim) > 500 USD then; approve(bursar, claim) @ "needs"; end',
  ],
  [
    'an order after "let"',
    'Boil the jam. Let it cool down and add the lemon.',
    'boil(reader, jam); let(reader, jam) @ "cool down"; add(reader, lemon)',
  ],
  [
    'code that is to be run',
    'Open the terminal. Run the following to start it:\n\n```\nls\n```',
    'open(reader, terminal); run(reader, following) @ "to start it"',
  ],
  [
    'the means to what one may do',
    'You can start a call by typing `/call`.',
    'may start(reader, call, by_typing call)',
  ],
  [
    'two means to what one may do',
    'You can add a contact by opening the menu and then clicking on the icon.',
    'may add(reader, contact) @ "by opening the menu and clicking on the icon"',
  ],
  [
    '"even for"',
    'If you need help, even for small faults, call the desk.',
    'if needed(reader, help) then; call(reader, desk) @ "small faults"; end',
  ],
  ['a label in bold', 'Click **Set as default printer**.', 'click(reader, set_as_default_printer)'],
  [
    'a count on a step that was done before',
    'Shake the flask gently. Warm it. Shake the flask 10 times.',
    'shake(reader, flask) @ "gently"; warm(reader, flask); shake(reader, flask) @ unread "10 times"',
  ],
  [
    'what is owed in a case that no step brings about',
    'For any new service, all users should have individual accounts and these should be linked to the register.',
    'constraint: has(accounts, new_service) implies has(users: User, accounts) or linked(accounts) @ unread "all users should have individual accounts"; procedure main; if new(new_service) then; should link(someone, accounts, register); end; end',
  ],
  [
    'referring a case is no definition',
    'System refers the swap to Crew Scheduler.',
    'refer(system, swap, crew_scheduler)',
  ],
  [
    'a sign in capitals',
    'If the saw is damaged, hang a DO NOT USE tag on the panel.',
    'if damaged(saw) then; hang(reader, do_not_use_tag, panel); end',
  ],
  [
    '"stops there"',
    'The clerk checks the rights. If they are missing, the project stops there. She books a studio.',
    'check(clerk, rights); if not present(rights) then @ "the project stops"; stop; end; book(clerk, studio)',
  ],
  [
    'trying again from a step',
    '1. The buyer bids.\n2. The clerk checks the limit.\n3. If the limit is raised, the buyer may try again from step 1.',
    'step_1:; bid(buyer); check(clerk, limit); if raised(limit) then; may resume at step_1; end',
  ],
  [
    '"while that is happening"',
    'The engineer masters the tape. While that is happening, the designer adapts the jacket.',
    'parallel; master(engineer, tape); and; adapt(designer, jacket) @ "While that is happening"; end',
  ],
  [
    'the expiry of a timer',
    'On expiry of T2, the node shall resend the request.',
    'on expired(t2) do; resend(node, request); end',
  ],
  [
    'a last "otherwise"',
    'The node shall answer with CONFIRM if it has room, and with REJECT otherwise.',
    'if has(node, room) then; answer(node, confirm); else; answer(node, reject); end',
  ],
]);
