type Title = (subject: string) => string;

/** What a proposal would do, in one line. */
export const proposalTitles = {
  mutations: {
    componentSetStatus: (subject): string => `Set the status of ${subject}`,
    componentsSetStatus: (subject): string => `Set the status of ${subject}`,
    incidentEdit: (subject): string => `Correct ${subject}`,
    incidentEditUpdate: (subject): string => `Correct an update of ${subject}`,
    incidentEditUpdateTime: (subject): string => `Correct the time of an update of ${subject}`,
    incidentOpen: (subject): string => `Open the incident ${subject}`,
    incidentPublish: (subject): string => `Publish ${subject}`,
    incidentPublishPostmortem: (subject): string => `Publish the postmortem of ${subject}`,
    incidentRetract: (subject): string => `Retract ${subject}`,
    incidentRetractUpdate: (subject): string => `Retract an update of ${subject}`,
    incidentSendNow: (subject): string => `Tell subscribers now of ${subject}`,
    incidentUpdate: (subject): string => `Update ${subject}`,
    maintenanceCancel: (subject): string => `Cancel ${subject}`,
    maintenanceComplete: (subject): string => `Complete ${subject}`,
    maintenanceDuplicate: (subject): string => `Schedule a copy of ${subject}`,
    maintenanceEdit: (subject): string => `Correct ${subject}`,
    maintenanceEditUpdate: (subject): string => `Correct an update of ${subject}`,
    maintenanceRetract: (subject): string => `Retract ${subject}`,
    maintenanceSchedule: (subject): string => `Schedule the maintenance ${subject}`,
    maintenanceStart: (subject): string => `Start ${subject}`,
    maintenanceUpdate: (subject): string => `Update ${subject}`,
  } satisfies Record<string, Title>,
  resolution: (subject: string): string => `Resolve ${subject}`,
  quoted: (title: string): string => `“${title}”`,
  components: (count: number): string => `${count} components`,
};
