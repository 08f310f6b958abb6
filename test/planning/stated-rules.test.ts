import t from 'tap';
import { pairs } from './verdict.js';

pairs(t, {
  'a larger amount is the other case': [
    "A discount of more than 15% must not be applied without the owner's agreement. The salesperson proposes a discount. Discounts of 10% or less are applied straight away. For a larger discount, the salesperson gets the owner's agreement first and then applies it.",
    'of 10%',
    'of 20%',
  ],
  'a step that takes no more than a time': [
    'The patient must be seen within four hours of arrival. When a patient arrives, the nurse triages the patient, which takes no more than 20 minutes. The patient then waits for at most three hours. At the end of the wait, the doctor sees the patient.',
    'most three',
    'most four',
  ],
  'a ban on being late is a deadline': [
    'When a parcel is scanned in, the depot holds it for one day. The driver then delivers it within 24 hours. No parcel may be delivered later than 72 hours after it is scanned in.',
    'for one day.',
    'for three days.',
  ],
  'a deadline counts from the opening trigger': [
    'A reply must go out within ten working days of the request. On receiving a request, the officer asks the archive for the file. The archive sends the file within four working days. The officer then has three working days to send the reply.',
    'within four',
    'within nine',
  ],
  'either of several is some': [
    'Before a merge, two reviewers read the change, and each approves or rejects it. The maintainer merges the change if both of the reviewers approved it. A change must not be merged unless both reviewers have approved it.',
    'if both',
    'if either',
  ],
  'vehicles are counted and their drivers act': [
    'Two cranes share a single loading bay. Before entering the bay, a crane operator takes the bay key, waiting until it is available. The operator moves the crane into the bay, unloads, moves the crane out of the bay and returns the key. The two cranes must never be in the bay at the same time.',
    'unloads, moves the crane out of the bay and returns the key.',
    'unloads, returns the key and moves the crane out of the bay.',
  ],
  'a counter is kept for one occasion at a time': [
    'The pump may be restarted at most three times. The counter starts at zero. Whenever the pump trips, the controller checks the counter. If the counter is below 3, the controller restarts the pump and increments the counter. Otherwise it raises an alarm.',
    'below 3,',
    'below 5,',
  ],
  'nobody does it until': [
    'Nobody digs until the cables have been located. The surveyor locates the cables. The crew then starts digging.',
    'cables. The crew then',
    'cables. Meanwhile, the crew',
  ],
  'several moves in one sentence': [
    'A permit can be Pending, Granted, Suspended or Revoked. It begins as Pending. The officer can move it from Pending to Granted, from Granted to Suspended, from Suspended to Granted, and from Suspended to Revoked. Once Revoked, a permit must never be Granted again.',
    'Suspended, from Suspended',
    'Suspended, from Suspended or Revoked',
  ],
  'a wait for something to leave': [
    'The gate must not be closed while a vehicle is in the gateway. At dusk the guard walks to the gate. If a vehicle is in the gateway, the guard waits for it to leave. The guard closes the gate.',
    'gate. If a vehicle is in the gateway, the guard waits for it to leave.',
    'gate.',
  ],
  'a wait for an approval': [
    "A dose above 500 mg may be given only with a consultant's approval. The nurse reads the prescribed dose. If it is over 0.5 g, she calls the consultant and waits for approval. She then gives the dose.",
    'over 0.5',
    'over 5',
  ],
  'two lengths of time in one sentence': [
    'Milk has to be refrigerated within 30 minutes of delivery. When the milk is delivered, the porter spends 10 minutes counting the crates and 15 minutes checking the dates. Then the porter refrigerates the milk.',
    'and 15',
    'and 25',
  ],
  'time to answer, after a trigger': [
    'After an alarm is triggered, the guard has 2 minutes to acknowledge it. If the guard does not acknowledge it in that time, the system calls the police at once. If the guard acknowledges it, the guard calls the police within a minute. The police must be called within 5 minutes of the alarm being triggered.',
    'police at once.',
    'police five minutes later.',
  ],
  'a whole with a part of one sort': [
    'A batch contains five vials. The inspector checks each vial and finds it either sealed or leaking. The batch is released if every vial is sealed; otherwise it is destroyed. A batch with a leaking vial must never be released.',
    'if every',
    'if any',
  ],
  'several who each report one of two words': [
    'Three servers each report either healthy or unhealthy. The operator starts the upgrade unless any server has reported unhealthy. The upgrade may be started only if all three servers have reported healthy.',
    'unless any',
    'unless every',
  ],
  'one or more of several': [
    'There are three exits, and each may be clear or blocked. The steward checks all of them. If one or more of the exits are blocked, the steward delays the show. If not, the steward starts the show. The show must not be started if even one exit is blocked.',
    'If one or more',
    'If all',
  ],
  'only after, with no must': [
    'Goods are shipped only after payment has been received. The customer places an order. The warehouse packs the goods. Once payment is received, the warehouse ships them.',
    'Once payment is received,',
    'Once the goods are packed,',
  ],
  'confirming, and waiting if necessary': [
    'The runway lights must not be switched off while an aircraft is on approach. At midnight the controller confirms that no aircraft is on approach, waiting if necessary, and then switches off the runway lights.',
    'controller confirms that no aircraft is on approach, waiting if necessary, and then',
    'controller',
  ],
  'the weather': [
    'Do not spray when it is windy. Fill the tank. If it is windy, postpone the job and stop. Spray the field.',
    'tank. If it is windy, postpone the job and stop.',
    'tank.',
  ],
  'a count of those aboard': [
    'The ferry may not sail with more than 200 passengers. The purser counts the passengers. If there are no more than 200 passengers, the ferry sails.',
    'no more than 200',
    'no more than 250',
  ],
  'once that period is over': [
    "A tenant's deposit has to be returned within 14 days after the tenancy ends. When the tenancy ends, the agent inspects the flat within 3 days. The landlord is then given 7 days to object. Once that period is over, the agent returns the deposit the same day.",
    'given 7',
    'given 12',
  ],
  'a stamp stays': [
    "Each guest may be served only one free drink. A guest may come to the bar as often as they like. If the guest's hand is not stamped, the barman serves a free drink and stamps the hand. Otherwise the barman charges the guest.",
    'free drink and stamps the hand.',
    'free drink.',
  ],
  'an event that is named by a noun': [
    'No deployment may take place during a change freeze. The engineer builds the release. If a change freeze is in effect, the engineer stops. The engineer deploys the release.',
    'release. If a change freeze is in effect, the engineer stops.',
    'release.',
  ],
  'every other one is the other case': [
    "The loan officer looks up the applicant's credit score. An applicant whose score is below 650 is refused. Every other applicant is granted the loan. A loan must not be granted to an applicant with a credit score under 600.",
    'below 650',
    'below 550',
  ],
  'a titled doer who may be one of the pool': [
    'A purchase order must be approved by someone other than the person who raised it. A buyer raises the purchase order. If the buyer is the team leader, the finance manager approves it. Otherwise the team leader approves it.',
    'the finance manager',
    'the team leader',
  ],
  'a state that a thing is shipped in': [
    'Parcels are not to be shipped unweighed. The clerk labels the parcel. The clerk weighs the parcel and then ships it.',
    'clerk weighs the parcel and then ships',
    'clerk ships the parcel and then weighs',
  ],
  'a firm does not allow it': [
    'The company does not allow a parcel to be shipped until it has been weighed. The clerk labels the parcel. The clerk weighs the parcel and then ships it.',
    'clerk weighs the parcel and then ships',
    'clerk ships the parcel and then weighs',
  ],
  'making sure that none is': [
    'Make sure no parcel is shipped without being weighed. The clerk labels the parcel. The clerk weighs the parcel and then ships it.',
    'clerk weighs the parcel and then ships',
    'clerk ships the parcel and then weighs',
  ],
  'regulations require it': [
    'Regulations require every parcel to be weighed before it is shipped. The clerk labels the parcel. The clerk weighs the parcel and then ships it.',
    'clerk weighs the parcel and then ships',
    'clerk ships the parcel and then weighs',
  ],
  'preventing it': [
    'The system shall prevent a parcel from being shipped before it is weighed. The clerk labels the parcel. The clerk weighs the parcel and then ships it.',
    'clerk weighs the parcel and then ships',
    'clerk ships the parcel and then weighs',
  ],
  'a part with a word before it': [
    'Parcels with a broken seal are set aside, and all others are shipped. A parcel must never be shipped while its seal is broken.',
    'a broken',
    'a wet',
  ],
  'if it is neither': [
    'If the seal is broken or wet, the clerk holds the parcel back. If it is neither, the clerk ships it. A parcel must never be shipped while its seal is broken.',
    'is broken or',
    'is merely',
  ],
  'states that steps are said to make': [
    'A card is Inactive when issued. The holder can activate an Inactive card, which makes it Active. The bank can block an Active card, which makes it Blocked. The terminal accepts a card only while it is Active. A Blocked card must never be accepted.',
    'is Active.',
    'is Active or Blocked.',
  ],
});
