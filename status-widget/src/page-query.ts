/** All that a widget shows. It stands alone so that the benchmark can ask the same. */
export const pageQuery = `query($project:String!){page(project:$project){
name url language status indicator notice asOf emailEnabled smsCountries chatEnabled webhookEnabled pushKey groups{key name} components{key name group}
incidents{id title followable nextUpdateBy} maintenance{title startsAt}
brand{light{text fill onFill logo} dark{text fill onFill logo}}}}`;
