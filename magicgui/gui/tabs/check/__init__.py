"""The Check tab: judge, change or complete any grid."""
