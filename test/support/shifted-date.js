// Loaded into each job with `--import`, so that its clock agrees with the stand-in's.

const RealDate = Date;
const now = () => RealDate.now() + Number(process.env.TEST_CLOCK_SHIFT_MS);

globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
  get: (target, name) => (name === 'now' ? now : target[name]),
});
