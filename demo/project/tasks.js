export function addTask(tasks, title) {
  return [...tasks, { title, done: false }];
}

export function finishTask(tasks, title) {
  return tasks.map((task) => (task.title === title ? { ...task, done: true } : task));
}
