# Checked with accounts.
- sentence: The manager gives it the old once-over.
  reads: The manager approves the invoice.
  by: program
- sentence: Then it is squared away.
  spec: |
    pay(clerk, invoice)
- sentence: The clerk shreds nothing in anger.
  use: commentary
- sentence: An invoice must not be paid except in the spirit of the policy.
  spec: "rule approved_first: never pay(_, i: Invoice) when not approved(manager, i)"
- sentence: The porter shreds the docket.
  occurrence: 1
  use: commentary
- sentence: The porter sends the docket to billing.
  occurrence: 2
  accept: constraint-violated
  use: only in the basement
