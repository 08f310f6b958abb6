// Words that make a verb likelier to be a step, or to be commentary. None decides alone: each class has a fitted weight.
import { WordClasses } from './word-classes.js';

export const VERB_LEANINGS = new WordClasses({
  /** They tell what someone does in general, or what comes of something. One seldom does them as a step. */
  abstract: `act, administer, afford, age, amount, anticipate, appreciate, argue, aspire, automate, base, bear, become,
    behave, believe, benefit, boast, boost, break, call out, care, carry, characterise, characterize, coexist,
    complement, complicate, comply, comprise, conflict, confuse, consider, contribute, corrode, cost, cover,
    crash, deal, degrade, demonstrate, denote, depict, derive, design, deteriorate, discuss, divide, dominate,
    doubt, drive, dub, ease, emerge, emphasise, emphasize, employ, empower, enable, encounter, encourage,
    end up, endanger, enhance, enjoy, entitle, envisage, establish, evolve, exemplify, exist, expand,
    experience, face, facilitate, fail, favor, favour, fear, feature, fluctuate, focus, foresee, forget, form,
    foster, function, gain, generalise, generalize, govern, grow, guarantee, guess, hamper, happen, harm,
    hate, hesitate, highlight, hinder, host, hurt, imply, improve, influence, inherit, inspire, integrate,
    intend, interact, interfere, introduce, last, leak, learn, lose, love, make up, manage, manufacture,
    maximise, maximize, mean, minimise, minimize, mislead, motivate, name, neglect, note, oblige, operate,
    optimise, optimize, organise, organize, originate, outline, overestimate, overlap, overlook, own,
    perceive, persist, portray, pose, prevail, prevent, produce, promote, protect, range, rank, realise,
    realize, reduce, regret, resemble, rest, reuse, run, seek, sell, serve, shape, shrink, signify, simplify,
    sit, sketch, span, specialise, specialize, stand, standardise, standardize, stem, streamline, strengthen,
    stress, strive, structure, struggle, succeed, suffer, suggest, suit, summarise, summarize, supersede,
    supply, symbolize, talk, tempt, tend, term, thank, think, threaten, tolerate, trust, turn out,
    underestimate, undermine, unify, waste, weaken, welcome, wonder, worry, worsen`,
  /** One does them at a given moment: by hand, at a screen, or as a program. */
  handiwork: `abort, accept, acknowledge, activate, add, adjust, advertise, alert, allocate, amend, analyse, analyze,
    annotate, announce, answer, append, appoint, approve, archive, arrange, ask, assemble, assess, assign,
    attach, audit, authenticate, authorise, authorize, back up, bill, block, book, brief, broadcast, buffer,
    cache, calculate, calibrate, call, cancel, capture, centrifuge, certify, charge, check, circulate,
    classify, clean, clear, click, clone, close, collect, compare, compile, complete, compress, compute,
    configure, confirm, connect, consolidate, consult, contact, convert, copy, correct, count, countersign,
    create, credit, cut, date, deactivate, debit, decline, decode, decrement, decrypt, deduct, defer,
    delegate, delete, deliver, deploy, deposit, destroy, detach, disable, discard, disconnect, disinfect,
    dismantle, dispatch, dispense, display, dispose, distribute, document, double, download, draft, drain,
    draw up, drop, dry, echo, edit, email, embed, empty, encode, encrypt, enrol, enroll, enter, erase,
    escalate, estimate, evaluate, examine, execute, export, extract, fetch, file, fill, fill in, fill out,
    filter, finalise, finalize, fix, flag, flush, format, forward, gather, generate, grade, grant, halt,
    halve, hand, hand in, hand over, hash, hide, highlight, hire, identify, ignore, illuminate, import,
    increment, incubate, inform, inhibit, initial, initialise, initialize, inject, insert, inspect, install,
    interview, invalidate, investigate, invite, invoice, isolate, issue, label, launch, load, lock, log,
    log in, log out, look up, mail, mark, mask, measure, merge, mix, monitor, mount, move, multicast, mute,
    navigate, negotiate, nominate, notify, open, order, overwrite, pack, page, parse, paste, pause, pay,
    phone, photograph, pick, pick up, pipette, place, plug, poll, populate, post, pour, prepare, press, print,
    process, prompt, propose, publish, pull, purchase, purge, push, quarantine, query, queue, quote, reboot,
    recalculate, receive, reconcile, record, recover, redirect, refresh, refund, register, reimburse, reject,
    relay, release, reload, remind, remove, rename, renew, repair, replace, reply, report, request,
    reschedule, resend, reserve, reset, resolve, respond, restart, restore, resubmit, resume, resuspend,
    retain, retransmit, retrieve, retry, return, revert, review, revise, revoke, rinse, roll back, rotate,
    route, run, sample, save, scan, schedule, screen, seal, search, segregate, select, send, send back,
    serialize, set, set up, settle, ship, shred, shut down, sign, sign off, sort, sound, stamp, sterilise,
    sterilize, stop, store, submit, subtract, suppress, suspend, swap, switch, switch off, switch on,
    synchronise, synchronize, tag, tap, terminate, test, tighten, timestamp, toggle, train, transfer,
    translate, transmit, truncate, turn off, turn on, type, uninstall, unload, unlock, unpack, update,
    upgrade, upload, validate, verify, warn, wash, weigh, wipe, withdraw, wrap, write`,
  /** With a link or the name of a text, they only send the reader there. */
  consulting: `see, read, read on, read up, refer, review, consult, view, watch, visit, look, check out, find, find out, learn, go, head`,
});

/** How often something goes on in general: "ninety trucks *a day*". */
export const RATES = new WordClasses({
  rate: 'a|per day|week|month|year|season|semester, each|every year|season|semester, annually',
});

/** They speak of how things are on the whole: "*most* guests", "it *rarely* fails". */
export const GENERALITIES = new WordClasses({
  share: 'many, most, some, few',
  frequency: 'rarely, seldom, traditionally, historically, widely',
});
