export const DEFAULT_RULES_PATH = '.github/gpu-triage.yml';
