export function userView({ site }, login) {
  const account = site.account(login);
  return { ...account, url: `${site.apiUrl}/users/${encodeURIComponent(login)}` };
}

export function appView(repository, slug) {
  return {
    id: slug === 'github-actions' ? 15368 : repository.idOf('app', slug),
    slug,
    name: slug === 'github-actions' ? 'GitHub Actions' : slug,
    owner: userView(repository, repository.owner),
  };
}

export function repositoryView(repository) {
  const { settings } = repository;

  return {
    id: repository.id,
    name: repository.name,
    full_name: repository.fullName,
    owner: userView(repository, repository.owner),
    private: settings.private,
    visibility: settings.private ? 'private' : 'public',
    default_branch: repository.defaultBranch,
    url: repository.apiUrl,
    html_url: repository.htmlUrl,
    clone_url: `${repository.htmlUrl}.git`,
    has_issues: true,
    web_commit_signoff_required: settings.signOffRequired,
    created_at: repository.createdAt,
    updated_at: repository.createdAt,
  };
}

export function rightsOf(role) {
  const rank = ['read', 'triage', 'write', 'maintain', 'admin'].indexOf(role);
  return {
    pull: rank >= 0,
    triage: rank >= 1,
    push: rank >= 2,
    maintain: rank >= 3,
    admin: rank >= 4,
  };
}

export function authorship(repository, item) {
  return {
    user: userView(repository, item.author),
    author_association: repository.associationOf(item.author),
    created_at: item.createdAt,
    updated_at: item.updatedAt,
  };
}
