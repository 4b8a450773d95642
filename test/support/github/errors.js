/** An error that GitHub itself would give. */
export class HttpError extends Error {
  constructor(status, message, errors) {
    super(errors ? `${message}: ${JSON.stringify(errors)}` : message);
    this.status = status;
    this.data = errorData(status, message, errors);
  }
}

/** A request or a reply that GitHub's description does not allow. It fails the test. */
export class Violation extends Error {
  constructor(message, status = 400) {
    super(message);
    this.status = status;
  }
}

export function errorData(status, message, errors) {
  return {
    message,
    errors,
    documentation_url: 'https://docs.github.com/rest',
    status: `${status}`,
  };
}

export function found(value) {
  if (value === undefined) throw new HttpError(404, 'Not Found');
  return value;
}

export function invalid(resource, message, field) {
  return new HttpError(422, 'Validation Failed', [{ resource, code: 'custom', field, message }]);
}

export function checkBodyLength(resource, body) {
  if (typeof body === 'string' && [...body].length > 65_536) {
    throw invalid(resource, 'body is too long (maximum is 65536 characters)', 'body');
  }
}
