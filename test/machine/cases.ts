// One small procedure for each kind of flaw. `{sound|flawed}` marks the words in which the two versions differ.
export const CASES = {
  threshold: `
    type Invoice
    input relation amount(Invoice, Decimal) single fixed
    rule main: never pay(_, i: Invoice) when amount(i) > 5000 USD and not approved(controller, i)
    whenever arrived(i: Invoice) do
      if amount(i) > {5000|50000} USD then
        choose by controller
          approve(controller, i)
        or
          reject(controller, i); stop
        end
      end
      pay(clerk, i)
    end`,
  units: `
    input relation weight(Thing, Decimal) single fixed
    rule main: never load(_, crate, into hoist) when weight(crate) > 0.8 tonne
    procedure lift
      if weight(crate) > {800|801} kg then load(porter, crate, onto trolley) else load(porter, crate, into hoist) end
    end`,
  'time-out': `
    type Complaint
    rule main: after received(_, c: Complaint) must answer(_, c) within 5 days
    whenever received(officer, c: Complaint) do
      ask(officer, manager)
      await commented(manager, c) {within 5 days|}
      answer(officer, c)
    end`,
  sum: `
    rule main: after arrived(sample) must report(_, result) within 2 hours
    whenever arrived(sample) do
      label(technician, sample) takes 10 minutes
      wait 20 minutes
      test(analyser, sample) takes up to {85|86} minutes
      report(technician, result) takes 5 minutes
    end`,
  'side by side': `
    rule main: must settle(bank, dispute) within 10 days
    procedure handle
      parallel
        check(fraud_team, dispute) takes 6 days
      {and|}
        investigate(merchant_team, dispute) takes 7 days
      and
        nothing
      end
      settle(bank, dispute)
    end`,
  mode: `
    type Season = winter | summer
    relation season(Season) single
    input relation cold(Thing)
    input relation temperature(Thing, Decimal) single
    initially season(winter)
    constraint main: not (on(heater) and on(chiller))
    on cold(room) while season = winter do turn_on(handler, heater) end
    on temperature(room) > 26 celsius while season = summer do turn_on(handler, chiller) end
    on selected(operator, cooling) while season = winter do {turn_off(handler, heater);|} set season = summer end
    on selected(operator, heating) while season = summer do turn_off(handler, chiller); set season = winter end`,
  quantifier: `
    type Reviewer is Person
    object ann, bob, cy: Reviewer only
    rule main: never deploy(_, release) when some r: Reviewer (rejected(r, release))
    procedure review_release
      for all r: Reviewer in parallel do
        choose
          approve(r, release)
        or
          reject(r, release)
        end
      end
      if {every|some} r: Reviewer (approved(r, release)) then deploy(manager, release) end
    end`,
  messages: `
    type Teacher is Person
    rule main: never print(_, cards) when not every t: Teacher (submitted(t, marks))
    procedure marking
      for all t: Teacher in parallel do submit(t, marks) takes some time end
    end
    procedure printing
      await {every|some} t: Teacher (submitted(t, marks))
      print(secretary, cards)
    end`,
  instances: `
    type Teller is Person
    relation balance(Int) single
    relation holder(Thing, Teller) single
    initially balance(100 USD)
    constraint main: balance >= 0
    procedure withdrawals
      for all t: Teller in parallel do
        {atomic|} await not holder(ledger, _); set holder(ledger) = t {end|}
        let seen = balance
        if seen >= 80 USD then set balance = balance - 80 USD else refuse(t, withdrawal) end
        delete holder(ledger, _)
      end
    end`,
  tokens: `
    type Driver is Person
    relation tokens(Int) single
    initially tokens({2|3})
    constraint main: count (being charged(d: Driver, forklift)) <= 2
    procedure shift
      for all d: Driver in parallel do
        atomic await tokens > 0; set tokens = tokens - 1 end
        charge(d, forklift) takes some time
        set tokens = tokens + 1
      end
    end`,
  duties: `
    type Manager is Person
    type Claim
    rule main: never approve(p, c: Claim) when submitted(p, c)
    whenever submitted(author: Manager, c: Claim) do
      find m: Manager {and m != author|}
      approve(m, c)
    end`,
  count: `
    relation tries(Int) single
    input relation lit(Thing)
    rule main: never press(_, igniter) when times pressed(_, igniter) >= 4
    whenever requested(thermostat, heat) do
      first:
      set tries = 0
      second:
      press(boiler, igniter)
      set tries = tries + 1
      if not lit(burner) and tries < 4 then resume at {second|first} end
    end`,
  order: `
    rule main: never wipe(_, disk) when not copied(disk)
    procedure retire
      parallel
        copy(technician, disk) takes up to 6 hours
      and
        await copied(disk) within {7 hours|1 hour}
        wipe(technician, disk)
      end
    end`,
  exception: `
    type Group = engineer | contractor | auditor
    input relation group(Thing, Group) single fixed
    rule main: never admit(_, visitor) when group(visitor) != engineer and not assigned(_, escort)
    procedure door
      if not (group(visitor) = engineer {|or group(visitor) = contractor}) then assign(guard, escort) end
      admit(guard, visitor)
    end`,
  lifecycle: `
    type Stage = draft | agreed | done
    relation stage(Stage) single
    initially stage(draft)
    final stage = done
    rule main: never sign(_, lease) when edited(lease) since approved(lease)
    on edited(buyer, lease) while stage != done do {set stage = draft|nothing} end
    on approved(solicitor, lease) while stage = draft do set stage = agreed end
    on signed(director, lease) while stage = agreed do set stage = done end`,
  ever: `
    type Status = shelved | out | withdrawn
    relation status(Status) single
    initially status(shelved)
    final status = withdrawn
    constraint main: not (status = out and ever (status = withdrawn))
    action borrow when status = shelved do set status = out end
    action withdraw when status = shelved do set status = withdrawn end
    action stocktake when {status = out|status != shelved} do set status = shelved end`,
  qualifier: `
    input relation personal(Thing) fixed
    input relation tabular(Thing) fixed
    rule main: never upload(_, file) when personal(file) and not encrypted(file)
    procedure publish_file
      if {personal|tabular}(file) then encrypt(clerk, file) end
      upload(clerk, file)
    end`,
  untested: `
    input relation strong(Thing)
    rule main: never release(_, balloon) when strong(wind)
    procedure launch_balloon
      await not strong(wind)
      {|wait 10 minutes}
      release(crew, balloon)
    end`,
};

export const versionsOf = (text) => ['$1', '$2'].map((version) => text.replace(/\{([^{}|]*)\|([^{}|]*)\}/g, version));
