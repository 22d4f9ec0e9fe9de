import { routeSubject } from '../../audience/routes/routing.ts';
import { Destination } from '../audience/destination.ts';
import { Route } from '../audience/route.ts';
import { Project } from '../projects/project.ts';
import { Component, ComponentGroup } from '../status/component.ts';
import {
  ComponentNotifications,
  ComponentNotificationsResolver,
} from './component-notifications-resolver.ts';
import { declaredField } from './declared-resolver.ts';
import { DependentsResolver } from './dependents-resolver.ts';
import { SlackResolver } from './slack-resolver.ts';
import { LeftOutResolver, RouteTestResolver } from './tester-resolver.ts';

export const resolvers = [
  ComponentNotificationsResolver,
  DependentsResolver,
  LeftOutResolver,
  RouteTestResolver,
  SlackResolver,
  ...[Project, Component, ComponentGroup, ComponentNotifications, Destination].map((type) =>
    declaredField(type),
  ),
  declaredField(Route, routeSubject),
] as const;
