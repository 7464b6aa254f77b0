/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `petmind_owners` (
  `id` char(36) COLLATE utf8mb4_bin NOT NULL,
  `name` varchar(100) COLLATE utf8mb4_bin NOT NULL,
  `holder` char(36) COLLATE utf8mb4_bin DEFAULT NULL,
  `revision` bigint NOT NULL,
  PRIMARY KEY (`id`),
  KEY `name` (`name`),
  KEY `holder` (`holder`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `petmind_owners` VALUES ('01152faa-d59e-511d-9464-92b0031a0041','sam',NULL,3);
INSERT INTO `petmind_owners` VALUES ('42e0a746-84d4-5951-a311-dc9c8d9f4d08','alex',NULL,4);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `petmind_pets` (
  `id` char(36) COLLATE utf8mb4_bin NOT NULL,
  `keeper` varchar(100) COLLATE utf8mb4_bin NOT NULL,
  `version` bigint NOT NULL,
  `removed_at` bigint DEFAULT NULL,
  `restores` bigint NOT NULL,
  `data` mediumtext COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`),
  KEY `keeper` (`keeper`),
  KEY `removed_at` (`removed_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `petmind_pets` VALUES ('00000000-0000-4000-8000-000000000007','player:01152faa-d59e-511d-9464-92b0031a0041',0,NULL,0,'{\"id\":\"00000000-0000-4000-8000-000000000007\",\"species\":\"moss_lump\",\"variant\":\"moss_lump\",\"name\":\"Old Moss\",\"baby\":false,\"born_at\":5,\"since\":1700000001250,\"breed_after\":0,\"out\":false,\"unannounced\":false,\"stay\":null,\"home\":null,\"seen\":null,\"health\":null,\"memories\":{}}');
INSERT INTO `petmind_pets` VALUES ('1f6da007-9df6-44fb-9ef1-311592a42774','player:01152faa-d59e-511d-9464-92b0031a0041',1,NULL,1,'{\"id\":\"1f6da007-9df6-44fb-9ef1-311592a42774\",\"species\":\"ember_moth\",\"variant\":\"ember_moth\",\"name\":null,\"baby\":false,\"born_at\":1700000001050,\"since\":1700000001050,\"breed_after\":0,\"out\":true,\"unannounced\":false,\"stay\":null,\"home\":null,\"seen\":null,\"health\":null,\"memories\":{}}');
INSERT INTO `petmind_pets` VALUES ('21101ed9-6a90-4ac2-9201-5f8b6fe49c26','player:42e0a746-84d4-5951-a311-dc9c8d9f4d08',5,NULL,0,'{\"id\":\"21101ed9-6a90-4ac2-9201-5f8b6fe49c26\",\"species\":\"pup\",\"variant\":\"grey\",\"name\":\"🦊 O\'Neil\",\"baby\":false,\"born_at\":1700000000050,\"since\":1700000000050,\"breed_after\":1700000300500,\"out\":true,\"unannounced\":false,\"stay\":{\"server\":\"main\",\"world\":\"f84f7033-dde5-56ae-bcff-c01a1fbc4bcf\",\"at\":[-0.5,64.0,-0.5],\"yaw\":0.0},\"home\":null,\"seen\":null,\"health\":null,\"memories\":{\"den\":{\"value\":{\"world\":\"world\",\"at\":[1.5,64.0,-2.25]}},\"far\":{\"value\":\"inf\"},\"fed\":{\"value\":false},\"friend\":{\"value\":\"123e4567-e89b-42d3-a456-426614174000\"},\"grudge\":{\"value\":7.0,\"ticks_left\":999902},\"motto\":{\"value\":\"小狐 \\\"says\\\" \\\\ hi\"},\"steps\":{\"value\":-42.0},\"weight\":{\"value\":0.1}}}');
INSERT INTO `petmind_pets` VALUES ('4ebcdbb7-4ee4-4725-b1b5-17b667c98d76','player:42e0a746-84d4-5951-a311-dc9c8d9f4d08',2,NULL,0,'{\"id\":\"4ebcdbb7-4ee4-4725-b1b5-17b667c98d76\",\"species\":\"pup\",\"variant\":\"brown\",\"name\":null,\"baby\":true,\"born_at\":1700000000500,\"since\":1700000000500,\"breed_after\":0,\"out\":true,\"unannounced\":false,\"stay\":null,\"home\":null,\"seen\":null,\"health\":null,\"memories\":{\"den\":{\"value\":{\"world\":\"world\",\"at\":[1.5,64.0,-2.25]}},\"far\":{\"value\":\"inf\"},\"fed\":{\"value\":false},\"friend\":{\"value\":\"123e4567-e89b-42d3-a456-426614174000\"},\"grudge\":{\"value\":7.0,\"ticks_left\":999912},\"motto\":{\"value\":\"小狐 \\\"says\\\" \\\\ hi\"},\"steps\":{\"value\":-42.0},\"weight\":{\"value\":0.1}}}');
INSERT INTO `petmind_pets` VALUES ('5635e9b9-57e3-48fa-9ef5-e4e6ac52491d','player:01152faa-d59e-511d-9464-92b0031a0041',1,1700000000950,0,'{\"id\":\"5635e9b9-57e3-48fa-9ef5-e4e6ac52491d\",\"species\":\"rain_bee\",\"variant\":\"rain_bee\",\"name\":null,\"baby\":false,\"born_at\":1700000000850,\"since\":1700000000850,\"breed_after\":0,\"out\":true,\"unannounced\":false,\"stay\":null,\"home\":null,\"seen\":null,\"health\":null,\"memories\":{}}');
INSERT INTO `petmind_pets` VALUES ('749f673a-4b11-4028-9d2f-66517c6ef823','wild:main',1,NULL,0,'{\"id\":\"749f673a-4b11-4028-9d2f-66517c6ef823\",\"species\":\"moss_lump\",\"variant\":\"moss_lump\",\"name\":null,\"baby\":false,\"born_at\":1700000001350,\"since\":1700000001350,\"breed_after\":0,\"out\":true,\"unannounced\":false,\"stay\":null,\"home\":{\"server\":\"main\",\"world\":\"f84f7033-dde5-56ae-bcff-c01a1fbc4bcf\",\"at\":[0.5,64.0,4.5],\"yaw\":0.0},\"seen\":null,\"health\":null,\"memories\":{}}');
INSERT INTO `petmind_pets` VALUES ('885b4644-d5fc-416e-9e6c-0d162bd06b31','wild:main',2,NULL,0,'{\"id\":\"885b4644-d5fc-416e-9e6c-0d162bd06b31\",\"species\":\"pup\",\"variant\":\"grey\",\"name\":null,\"baby\":false,\"born_at\":1700000001450,\"since\":1700000001450,\"breed_after\":0,\"out\":true,\"unannounced\":false,\"stay\":null,\"home\":{\"server\":\"main\",\"world\":\"f84f7033-dde5-56ae-bcff-c01a1fbc4bcf\",\"at\":[0.5,64.0,4.5],\"yaw\":0.0},\"seen\":null,\"health\":null,\"memories\":{\"den\":{\"value\":{\"world\":\"world\",\"at\":[1.5,64.0,-2.25]}},\"far\":{\"value\":\"inf\"},\"fed\":{\"value\":false},\"friend\":{\"value\":\"123e4567-e89b-42d3-a456-426614174000\"},\"grudge\":{\"value\":7.0,\"ticks_left\":999935},\"motto\":{\"value\":\"小狐 \\\"says\\\" \\\\ hi\"},\"steps\":{\"value\":-42.0},\"weight\":{\"value\":0.1}}}');
INSERT INTO `petmind_pets` VALUES ('94becd47-8f10-4e3d-a0ba-283c181e7208','wild:main',2,NULL,0,'{\"id\":\"94becd47-8f10-4e3d-a0ba-283c181e7208\",\"species\":\"pup\",\"variant\":\"brown\",\"name\":null,\"baby\":false,\"born_at\":1700000001650,\"since\":1700000001650,\"breed_after\":0,\"out\":true,\"unannounced\":false,\"stay\":null,\"home\":{\"server\":\"main\",\"world\":\"f84f7033-dde5-56ae-bcff-c01a1fbc4bcf\",\"at\":[0.5,64.0,4.5],\"yaw\":0.0},\"seen\":null,\"health\":null,\"memories\":{\"den\":{\"value\":{\"world\":\"world\",\"at\":[1.5,64.0,-2.25]}},\"far\":{\"value\":\"inf\"},\"fed\":{\"value\":false},\"friend\":{\"value\":\"123e4567-e89b-42d3-a456-426614174000\"},\"grudge\":{\"value\":7.0,\"ticks_left\":999941},\"motto\":{\"value\":\"小狐 \\\"says\\\" \\\\ hi\"},\"steps\":{\"value\":-42.0},\"weight\":{\"value\":0.1}}}');
INSERT INTO `petmind_pets` VALUES ('d1962e34-afe1-49e0-88d1-f9842f38f441','name:zoë',0,NULL,0,'{\"id\":\"d1962e34-afe1-49e0-88d1-f9842f38f441\",\"species\":\"bog_hopper\",\"variant\":\"bog_hopper\",\"name\":null,\"baby\":false,\"born_at\":1700000001150,\"since\":1700000001150,\"breed_after\":0,\"out\":true,\"unannounced\":true,\"stay\":null,\"home\":null,\"seen\":null,\"health\":null,\"memories\":{}}');
INSERT INTO `petmind_pets` VALUES ('de2a583e-c419-4752-b778-d243b0d4a8f9','wild:main',1,NULL,0,'{\"id\":\"de2a583e-c419-4752-b778-d243b0d4a8f9\",\"species\":\"trail_fox\",\"variant\":\"trail_fox\",\"name\":null,\"baby\":false,\"born_at\":1700000001550,\"since\":1700000001550,\"breed_after\":0,\"out\":true,\"unannounced\":false,\"stay\":null,\"home\":{\"server\":\"main\",\"world\":\"f84f7033-dde5-56ae-bcff-c01a1fbc4bcf\",\"at\":[0.5,64.0,4.5],\"yaw\":0.0},\"seen\":null,\"health\":null,\"memories\":{}}');
INSERT INTO `petmind_pets` VALUES ('e3556090-dfbf-40b8-988b-c994db6b4a5c','player:42e0a746-84d4-5951-a311-dc9c8d9f4d08',1,NULL,0,'{\"id\":\"e3556090-dfbf-40b8-988b-c994db6b4a5c\",\"species\":\"trail_fox\",\"variant\":\"trail_fox\",\"name\":null,\"baby\":false,\"born_at\":1700000000750,\"since\":1700000000750,\"breed_after\":0,\"out\":false,\"unannounced\":false,\"stay\":null,\"home\":null,\"seen\":null,\"health\":null,\"memories\":{}}');
INSERT INTO `petmind_pets` VALUES ('f984bff6-c40e-4176-b5f0-1eae67ecf074','player:42e0a746-84d4-5951-a311-dc9c8d9f4d08',4,NULL,0,'{\"id\":\"f984bff6-c40e-4176-b5f0-1eae67ecf074\",\"species\":\"pup\",\"variant\":\"brown\",\"name\":null,\"baby\":false,\"born_at\":1700000000150,\"since\":1700000000150,\"breed_after\":1700000300500,\"out\":true,\"unannounced\":false,\"stay\":null,\"home\":null,\"seen\":null,\"health\":17.0,\"memories\":{\"den\":{\"value\":{\"world\":\"world\",\"at\":[1.5,64.0,-2.25]}},\"far\":{\"value\":\"inf\"},\"fed\":{\"value\":false},\"friend\":{\"value\":\"123e4567-e89b-42d3-a456-426614174000\"},\"grudge\":{\"value\":7.0,\"ticks_left\":999905},\"motto\":{\"value\":\"小狐 \\\"says\\\" \\\\ hi\"},\"steps\":{\"value\":-42.0},\"weight\":{\"value\":0.1}}}');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `petmind_receipts` (
  `id` varchar(128) COLLATE utf8mb4_bin NOT NULL,
  `pet` char(36) COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `petmind_receipts` VALUES ('import:00000000-0000-4000-8000-000000000007','00000000-0000-4000-8000-000000000007');
INSERT INTO `petmind_receipts` VALUES ('order:1001','21101ed9-6a90-4ac2-9201-5f8b6fe49c26');
INSERT INTO `petmind_receipts` VALUES ('order:1002','e3556090-dfbf-40b8-988b-c994db6b4a5c');
INSERT INTO `petmind_receipts` VALUES ('order:1003','d1962e34-afe1-49e0-88d1-f9842f38f441');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `petmind_schema` (
  `id` int NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `petmind_schema` VALUES (1,1);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `petmind_sessions` (
  `id` char(36) COLLATE utf8mb4_bin NOT NULL,
  `server` varchar(32) COLLATE utf8mb4_bin NOT NULL,
  `beat` bigint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
